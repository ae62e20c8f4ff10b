// Sets up a position with the developer tools, on a server that has `--dev`.
import { expect } from '@playwright/test';
import type {
  Cards,
  ClientFrame,
  Command,
  DevTool,
  Layout,
  MatchView,
  Move,
  ServerFrame,
  Supplies,
} from '../../../services/web/src/api/protocol/generated';
import type { Person } from './Person';

interface Position {
  supplies: Supplies;
  cards?: Cards;
  /** The next roll. */
  dice: [number, number];
  rivalSupplies?: Supplies;
}

/** What the server shows a player. */
export interface Seen {
  seat: number;
  board: Layout;
  match: MatchView;
  moves: Move[];
}

/** A developer tool, or one of the player's own moves. */
export type Step = DevTool | { move: Move };

/** Runs in a page, for its WebSocket and its place in the room. */
function sendAll(steps: Step[]) {
  const [{ code, token }] = JSON.parse(localStorage.getItem('hexmoot.places')!) as {
    code: string;
    token: string;
  }[];
  const socket = new WebSocket(`ws://${location.host}/api/v1/ws`, 'hexmoot.v1.json');
  const send = (frame: ClientFrame) => socket.send(JSON.stringify(frame));
  let known: Pick<Seen, 'seat' | 'board'> | undefined;
  let seq = 0;
  socket.onopen = () =>
    send({ type: 'hello', room: code, token, client: crypto.randomUUID(), modules: ['*'] });
  return new Promise<Seen>((done, refused) => {
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const frame = JSON.parse(data) as ServerFrame;
      if (frame.type !== 'update') return refused(new Error(data));
      known ??= {
        seat: frame.room!.players.find(({ id }) => id === frame.you)!.seat!,
        board: frame.board!,
      };
      if (frame.acked < seq) return;
      const [match, step] = [frame.state.match!, steps[seq]];
      if (step) {
        const command: Command =
          'move' in step
            ? { type: 'move', turn: match.turn, move: step.move }
            : { type: 'dev', tool: step };
        return send({ type: 'command', seq: ++seq, command });
      }
      socket.onmessage = null;
      done({ ...known, match, moves: frame.legal?.moves ?? [] });
    };
  });
}

export type Send = (...steps: Step[]) => Promise<Seen>;

/** Leaves the match's page, lets `prepare` act over the protocol, and comes back. */
export async function offPage<Result>({ page }: Person, prepare: (send: Send) => Promise<Result>) {
  const room = page.url();
  await page.goto('/robots.txt');
  const result = await prepare((...steps) => page.evaluate(sendAll, steps));
  await page.goto(room);
  return result;
}

/** The tools that make it the seat's turn to roll. */
export const takeTurn = ({ seat, match }: Seen): DevTool[] => [
  ...(match.turn === 0 ? [{ type: 'skip_setup' } as const] : []),
  { type: 'give_turn', seat },
];

/** In a running match, makes it this person's turn to roll, and takes the steps for their seat. */
export async function arrange(person: Person, stepsFor: (seat: number) => Step[]) {
  await offPage(person, async (send) => {
    const seen = await send();
    await send(...takeTurn(seen), ...stepsFor(seen.seat));
  });
}

/** In a running duel, makes it this person's turn to roll. */
export async function setPosition(
  person: Person,
  { supplies, cards, dice, rivalSupplies }: Position,
  thenPrompt = 'Your turn: roll the dice.',
) {
  await arrange(person, (seat) => [
    { type: 'set_supplies', seat: 1 - seat, supplies: rivalSupplies ?? [0, 0, 0, 0, 0] },
    { type: 'set_supplies', seat, supplies },
    { type: 'set_cards', seat, cards: cards ?? [0, 0, 0, 0, 0] },
    { type: 'force_dice', dice },
  ]);
  await expect(person.prompt).toHaveText(thenPrompt);
}

export async function startDuel(host: Person, guest: Person, options = {}) {
  await guest.join(await host.openRoom({ options: { seats: 2, ...options } }));
  await host.start(guest);
}

export async function startWithBot(host: Person, guest: Person, options = {}) {
  await guest.join(await host.openRoom({ options: { seats: 3, ...options }, bots: ['normal'] }));
  await expect(host.panel('Seats')).toContainText('3 of 3');
  await host.start(guest);
}
