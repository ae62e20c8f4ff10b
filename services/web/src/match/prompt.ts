import { counted, listOf, PIECE_NAMES } from '../game/words';
import type { Phase } from '../protocol';
import type { Task } from './draft';
import { movesOf, whyClosed } from './legal';
import type { Table } from './table';

export interface Prompt {
  text: string;
  /** `act` when the table waits for the viewer, and `away` while a bot stands in for them. */
  tone: 'act' | 'wait' | 'closed' | 'away';
}

const AWAITED_TO: Record<Phase, string> = {
  setup_camp: 'place a Camp',
  setup_trail: 'place a Trail',
  roll: 'roll',
  discard: 'discard',
  warden: 'move the Warden',
  free_trails: 'place free Trails',
  main: 'build, trade or end the turn',
  over: 'finish',
};

type Seen = Omit<Table, 'play'>;

function ownTurnText({ match, mine }: Seen, task: Task | null): string {
  switch (match.phase) {
    case 'setup_camp':
      return mine?.camps.length
        ? 'Place your second Camp: it yields at once.'
        : 'Place your first Camp on a lit corner.';
    case 'setup_trail':
      return 'Place a Trail beside your new Camp.';
    case 'roll':
      return 'Your turn: roll the dice.';
    case 'warden':
      return 'Move the Warden to another hex.';
    case 'free_trails':
      return `Place ${counted(match.free_trails, 'free Trail')}.`;
    default:
      if (task?.kind === 'build') return `Choose a lit site for your ${PIECE_NAMES[task.piece]}.`;
      if (movesOf(match.legal, 'close_deal').length > 0) return 'Choose whom to trade with.';
      return 'Build, trade, or end your turn.';
  }
}

/** The one sentence that says what to do now, or whom the table waits for. */
export function promptFor(table: Seen, task: Task | null): Prompt {
  const { match, sitters, mine } = table;
  if (mine?.player?.stand_in && !mine.standing.forfeited)
    return { text: 'A bot is playing for you.', tone: 'away' };
  const closed = task?.kind === 'explain' && whyClosed(match.legal, task.action);
  if (closed) return { text: closed, tone: 'closed' };
  if (match.legal.discard) {
    return {
      text: `A 7 was rolled: discard ${counted(match.legal.discard.count, 'supply', 'supplies')}.`,
      tone: 'act',
    };
  }
  if (mine && match.awaited.includes(mine.seat))
    return { text: ownTurnText(table, task), tone: 'act' };
  if (match.legal.trade?.counter.length) {
    return { text: `Answer the offer from ${sitters[match.active]?.name}.`, tone: 'act' };
  }
  const names = sitters.filter(({ seat }) => match.awaited.includes(seat)).map(({ name }) => name);
  const waiting = `Waiting for ${listOf(names)} to ${AWAITED_TO[match.phase]}.`;
  return {
    text: mine?.standing.forfeited ? `You have forfeited. ${waiting}` : waiting,
    tone: 'wait',
  };
}
