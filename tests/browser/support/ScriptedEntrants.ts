import { randomBytes } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import type { TournamentView } from '../../../services/web/src/api/protocol/generated';
import type { Person } from './Person';
import { sit } from './scriptedPlayers';

/** Guests who enter a tournament and play its tables over the protocol. */
export class ScriptedEntrants {
  private readonly tickets = new Map<string, string>();

  private constructor(
    private readonly page: Page,
    private readonly route: string,
  ) {}

  static async enter(host: Person, tournament: number, names: string[]) {
    const page = await host.page.context().newPage();
    await page.goto('/robots.txt');
    await host.page.bringToFront();
    const entrants = new ScriptedEntrants(page, `/api/v1/tournaments/${tournament}`);
    for (const name of names) {
      const ticket = randomBytes(16).toString('hex');
      const data = { player_name: name, ticket };
      await expect(await page.request.put(`${entrants.route}/entry`, { data })).toBeOK();
      entrants.tickets.set(name, ticket);
    }
    return entrants;
  }

  /** Waits for the round, and seats those of the named who have a table in it. */
  async play(round: number, names: string[]) {
    for (const name of names) {
      const ticket = this.tickets.get(name)!;
      let code: string | null | undefined;
      await expect(async () => {
        const headers = { Authorization: `Bearer ${ticket}` };
        const answer = await this.page.request.get(this.route, { headers });
        const { rounds, you } = (await answer.json()) as TournamentView;
        code = you?.table?.room;
        expect(rounds).toHaveLength(round);
        expect(code).not.toBeNull();
      }).toPass({ intervals: [100] });
      if (code) await this.page.evaluate(sit, { code, name, ticket });
    }
  }
}
