import type { ShownMatch } from '../connection/view';
import { counted, PIECE_NAMES } from '../game/words';
import type { Phase, Seat } from '../protocol';
import { piecesInHand } from './boardChoices';
import type { Task } from './draft';
import { movesOf, whyClosed } from './legal';
import type { Table } from './table';

/** Words, and the seats whose names stand among them. */
type Sentence = (string | Seat)[];

interface Prompt {
  sentence: Sentence;
  /** `act` when the table waits for the viewer, and `away` while a bot stands in for them. */
  tone: 'act' | 'wait' | 'closed' | 'away';
}

const AWAITED_TO: Record<Phase, string> = {
  setup_camp: 'place a Camp',
  setup_trail: 'place a Trail',
  roll: 'roll',
  discard: 'discard',
  gold: 'pick supplies for gold',
  warden: 'move the Warden',
  free_trails: 'place free Trails',
  main: 'build, trade or end the turn',
  over: 'finish',
};

const AWAITED_AT_SEA: Partial<Record<Phase, string>> = {
  setup_trail: 'place a Trail or a Ship',
  warden: 'move the Warden or the Pirate',
  free_trails: 'place free Trails or Ships',
};

const AWAITED_IN_EXTRA_TURN = {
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

const supplies = (count: number) => counted(count, 'supply', 'supplies');

function mainText(match: ShownMatch, task: Task | null): string {
  if (task?.kind === 'build') return `Choose a lit site for your ${PIECE_NAMES[task.piece]}.`;
  if (task?.kind === 'move_ship')
    return task.from ? 'Choose a lit place for the Ship.' : 'Choose the Ship to move.';
  if (movesOf(match.legal, 'close_deal').length > 0) return 'Choose whom to trade with.';
  return MAIN_TEXTS[match.turn_kind];
}

function ownTurnText({ match, mine }: Seen, task: Task | null): string {
  const pieces = piecesInHand(match, task).map((kind) => PIECE_NAMES[kind]);
  switch (match.phase) {
    case 'setup_camp':
      return mine?.camps.length
        ? 'Place your second Camp: it yields at once.'
        : 'Place your first Camp on a lit corner.';
    case 'setup_trail':
      return `Place a ${pieces.join(' or a ')} beside your new Camp.`;
    case 'roll':
      return 'Your turn: roll the dice.';
    case 'warden':
      return movesOf(match.legal, 'pirate').length > 0
        ? 'Move the Warden on land, or the Pirate at sea.'
        : 'Move the Warden to another hex.';
    case 'free_trails': {
      const plural = match.free_trails === 1 ? '' : 's';
      return `Place ${match.free_trails} free ${pieces.map((name) => name + plural).join(' or ')}.`;
    }
    default:
      return mainText(match, task);
  }
}

function waitingFor({ match: { awaited, phase, turn_kind }, atSea }: Seen): Sentence {
  const who =
    awaited.length > NAMES_MAX
      ? [`${awaited.length} players`]
      : awaited.flatMap((seat, index) => (index > 0 ? [' and ', seat] : [seat]));
  const what =
    phase === 'main' && turn_kind !== 'full'
      ? AWAITED_IN_EXTRA_TURN[turn_kind]
      : (atSea && AWAITED_AT_SEA[phase]) || AWAITED_TO[phase];
  return ['Waiting for ', ...who, ` to ${what}.`];
}

/** Whether the prompt asks for something in particular, and so must stay until that is done. */
export function isPending({ match, mine }: Omit<Seen, 'atSea'>): boolean {
  const { discard, gold, trade } = match.legal;
  if (discard || gold || trade?.counter.length) return true;
  const awaited = mine !== undefined && match.awaited.includes(mine.seat);
  return awaited && (match.phase !== 'main' || movesOf(match.legal, 'close_deal').length > 0);
}

/** The one sentence that says what to do now, or whom the table waits for. */
export function promptFor(seen: Seen, task: Task | null): Prompt {
  const { match, mine } = seen;
  const { discard, gold, trade } = match.legal;
  const act = (...sentence: Sentence): Prompt => ({ sentence, tone: 'act' });
  if (mine?.standing.forfeited)
    return { sentence: ['You have forfeited. ', ...waitingFor(seen)], tone: 'wait' };
  if (mine?.player?.stand_in) return { sentence: ['A bot is playing for you.'], tone: 'away' };
  const closed = task?.kind === 'explain' && whyClosed(match.legal, task.action);
  if (closed && !isPending(seen)) return { sentence: [closed], tone: 'closed' };
  if (discard) return act(`A 7 was rolled: discard ${supplies(discard.count)}.`);
  if (gold) return act(`Gold! Pick ${supplies(gold.count)} from the bank.`);
  if (mine && match.awaited.includes(mine.seat)) return act(ownTurnText(seen, task));
  if (trade?.counter.length) return act('Answer the offer from ', match.active, '.');
  return { sentence: waitingFor(seen), tone: 'wait' };
}
