import type { Seat } from '@/api/protocol';
import type { ShownMatch } from '@/api/sockets/view';
import type { Table } from '@/game/table/table';
import { PIECE_NAMES } from '@/game/words/words';
import { piecesInHand } from './boardChoices';
import type { Task } from './task';
import { movesOf, whyClosed } from './legal';
import { awaitedText, instructionText } from './promptTexts';

/** Words, and the seats whose names stand among them. */
type Sentence = (string | Seat)[];

interface Instruction {
  sentence: Sentence;
  /** `act` when the table waits for the viewer, and `away` while a bot stands in for them. */
  tone: 'act' | 'wait' | 'closed' | 'away';
}

const AWAITED_IN_TURN: Record<ShownMatch['turn_kind'], string> = {
  full: 'build, trade or end the turn',
  special_build: 'finish a special build',
  paired: 'play a paired turn',
};

const MAIN_TEXTS: Record<ShownMatch['turn_kind'], string> = {
  full: 'Build, trade, or end your turn.',
  special_build: 'Special build: build or buy from your hand.',
  paired: 'Paired turn: build, or trade with the bank.',
};

/** More names than this would not fit a phone. */
const NAMES_MAX = 2;

type Seen = Pick<Table, 'match' | 'mine'> & { atSea: boolean };

function mainText(match: ShownMatch, task: Task | null): string {
  if (task?.kind === 'build') return `Choose a lit site for your ${PIECE_NAMES[task.piece]}.`;
  if (task?.kind === 'move_ship')
    return task.from ? 'Choose a lit place for the Ship.' : 'Choose the Ship to move.';
  if (movesOf(match.legal, 'close_deal').length > 0) return 'Choose whom to trade with.';
  return MAIN_TEXTS[match.turn_kind];
}

function awaitedTo({
  match: {
    prompts: [prompt],
    phase,
    turn_kind,
  },
  atSea,
}: Seen): string {
  if (prompt) return awaitedText(prompt.kind, atSea);
  if (phase === 'over') return 'finish';
  return phase === 'roll' ? 'roll' : AWAITED_IN_TURN[turn_kind];
}

function waitingFor(seen: Seen): Sentence {
  const { awaited } = seen.match;
  const who =
    awaited.length > NAMES_MAX
      ? [`${awaited.length} players`]
      : awaited.flatMap((seat, index) => (index > 0 ? [' and ', seat] : [seat]));
  return ['Waiting for ', ...who, ` to ${awaitedTo(seen)}.`];
}

/** Whether the instruction asks for something in particular, and so must stay until that is done. */
export function isPending({ match, mine }: Omit<Seen, 'atSea'>): boolean {
  const { prompt, trade } = match.legal;
  if (prompt || trade?.counter.length) return true;
  const awaited = mine !== undefined && match.awaited.includes(mine.seat);
  return awaited && (match.phase !== 'main' || movesOf(match.legal, 'close_deal').length > 0);
}

/** The one sentence that says what to do now, or whom the table waits for. */
export function instructionFor(seen: Seen, task: Task | null): Instruction {
  const { match, mine } = seen;
  const { prompt, trade } = match.legal;
  const act = (...sentence: Sentence): Instruction => ({ sentence, tone: 'act' });
  if (mine?.standing.forfeited)
    return { sentence: ['You have forfeited. ', ...waitingFor(seen)], tone: 'wait' };
  if (mine?.player?.stand_in) return { sentence: ['A bot is playing for you.'], tone: 'away' };
  const closed = task?.kind === 'explain' && whyClosed(match.legal, task.action);
  if (closed && !isPending(seen)) return { sentence: [closed], tone: 'closed' };
  if (prompt) {
    const pieces = piecesInHand(match, task).map((kind) => PIECE_NAMES[kind]);
    return act(instructionText({ prompt, pieces, hasCamp: Boolean(mine?.camps.length) }));
  }
  if (mine && match.awaited.includes(mine.seat))
    return act(match.phase === 'roll' ? 'Your turn: roll the dice.' : mainText(match, task));
  if (trade?.counter.length) return act('Answer the offer from ', match.active, '.');
  return { sentence: waitingFor(seen), tone: 'wait' };
}
