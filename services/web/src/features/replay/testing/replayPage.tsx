// The replay of a real match's moves, in front of a server whose answers a test chooses.
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderWithServer, type Answers } from '@/api/testing/fakeServer';
import { matchNamed } from '@/game/results/testing/scenarios';
import { Replay } from '../Replay';

/** Only the last view was kept, so each frame has that one, at its own turn. */
function recordingOf({ board, ruleset, steps, last }) {
  let turn = 0;
  const viewAfter = ({ number, events }) => {
    turn = events.findLast(({ type }) => type === 'turn_began')?.turn ?? turn;
    return { ...last, turn, outcome: number === steps.length - 1 ? last.outcome : null };
  };
  const frames = steps.map((step) => ({ step, view: viewAfter(step) }));
  return { board, ruleset, start: { ...last, turn: 0, outcome: null }, frames, next: null };
}

interface Terms {
  query?: string;
  match?: string;
  summary?: object;
}

export async function showReplay(
  answers: Answers,
  { query = '', match = 'duel', summary }: Terms = {},
) {
  const played = matchNamed(match);
  const { room, steps, last, table } = played;
  const whole = {
    id: 'm1',
    ended_at: 0,
    public: true,
    map_title: 'Island',
    options: room.settings.options,
    proof: { ...room.proof, secret: null },
    step_count: steps.length,
    turns: last.turn,
    players: table.seatedPlayers.map(({ seat, name, colour }) => ({
      name,
      user: null,
      rating_change: null,
      result: { colour, bot: seat === 1 ? null : 'normal' },
    })),
    ...summary,
  };
  answers['GET /matches/m1/replay'] = recordingOf(played);
  const asked = renderWithServer(<Replay summary={whole} />, answers, `/matches/m1${query}`);
  await screen.findByRole('slider', { name: 'Move' });
  return asked;
}

export const playhead = () => screen.getByRole('slider', { name: 'Move' }).valueAsNumber;

export const press = async (name: string | RegExp, role = 'button') =>
  userEvent.click(await screen.findByRole(role, { name }));
