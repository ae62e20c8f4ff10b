// Builds a line of Ships over the protocol, so that a test has only the last one to build on the page.
import { expect } from '@playwright/test';
import type { Layout, Move } from '../../../services/web/src/api/protocol/generated';
import {
  cornerPoint,
  distance,
  edgeMiddle,
  translate,
  type Point,
} from '../../../services/web/src/game/board/geometry';
import { act, press } from './input';
import type { Person } from './Person';
import { offPage, takeTurn, type Send, type Step } from './position';

const SHIPS_MAX = 15;

export const shipsPrice = (seat: number): Step => ({
  type: 'set_supplies',
  seat,
  supplies: [2, 0, 2, 0, 0],
});

/** Brings the seat to its main phase, with a roll that is no 7. */
export const ROLLED: Step[] = [{ type: 'force_dice', dice: [1, 1] }, { move: { type: 'roll' } }];

export interface Course {
  goals: Point[];
  /** A Ship has arrived once its middle is this near a goal. */
  reach: number;
}

async function whenAsked(send: Send) {
  await expect.poll(async () => (await send()).moves.length).toBeGreaterThan(0);
  return send();
}

function nearest(moves: Move[], type: 'camp' | 'ship', goals: Point[]) {
  const pointOf = type === 'camp' ? cornerPoint : edgeMiddle;
  return moves
    .flatMap((move) => (move.type === type ? [move] : []))
    .map((move) => ({
      move,
      away: Math.min(...goals.map((goal) => distance(goal, pointOf(move.at)))),
    }))
    .sort((one, other) => one.away - other.away);
}

/** From the start of a match, sails to the nearest goal. The Ship that arrives is built on the page. */
export async function sailTo(person: Person, courseOn: (board: Layout) => Course) {
  const last = await offPage(person, async (send) => {
    let seen = await whenAsked(send);
    const { goals, reach } = courseOn(seen.board);
    seen = await send(nearest(seen.moves, 'camp', goals)[0]);
    const first = nearest(seen.moves, 'ship', goals).find(({ away }) => away > reach);
    seen = await send(
      first ?? { move: seen.moves[0] },
      ...takeTurn(seen),
      ...ROLLED,
      shipsPrice(seen.seat),
    );
    for (let built = 0; built < SHIPS_MAX; built++) {
      const [next] = nearest(seen.moves, 'ship', goals);
      if (next.away <= reach) return next.move.at;
      seen = await send(next, shipsPrice(seen.seat));
    }
    throw new Error('No Ship arrives.');
  });
  await press(person, person.button(/^Ship /, person.group('Actions')));
  const site = person.page.locator(`[role=button][transform^="${translate(edgeMiddle(last))}"]`);
  await press(person, site);
  await act(person, site);
}
