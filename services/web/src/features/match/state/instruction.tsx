import type { MessageDescriptor } from '@lingui/core';
import { msg, plural, select, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Seat, TurnKind } from '@/api/protocol';
import type { ShownMatch } from '@/api/sockets/view';
import { SeatNames } from '@/game/table/SeatName';
import type { Table } from '@/game/table/table';
import { aimText } from './aimTexts';
import { piecesInHand } from './boardChoices';
import type { Circumstances } from './circumstances';
import { movesOf, whyClosed } from './legal';
import { isProposal } from './offers';
import { awaitedText, instructionText } from './promptTexts';
import { movesOfAction } from './siegeMoves';
import type { Task } from './task';

interface Instruction {
  sentence: ReactNode;
  /** `act` when the table waits for the viewer, and `away` while a bot stands in for them. */
  tone: 'act' | 'wait' | 'closed' | 'away';
}

const MAIN_TEXTS: Record<TurnKind, MessageDescriptor> = {
  full: msg`Build, trade, or end your turn.`,
  special_build: msg`Special build: build or buy from your hand.`,
  paired: msg`Paired turn: build, or trade with the bank.`,
};

/** More names than this would not fit a phone. */
const NAMES_MAX = 2;

type Seen = Pick<Table, 'match' | 'mine'> & Circumstances & { drafting?: Seat[] };

/** Whether one of the viewer's own offers has an answer that could be taken. */
const hasTaker = ({ legal, offers }: ShownMatch) =>
  movesOf(legal, 'close_deal').some((deal) =>
    offers.some((offer) => offer.id === deal.offer && !isProposal(offer)),
  );

function turnText(match: ShownMatch, task: Task | null): string {
  const aim = task?.kind === 'aim' && aimText(task, match.legal);
  if (aim) return aim;
  if (match.phase === 'roll')
    return movesOfAction(match.legal, 'set_the_dice').length > 0
      ? t`Your turn: roll the dice, or play Set the Dice.`
      : t`Your turn: roll the dice.`;
  if (task?.kind === 'build')
    return select(
      { piece: task.piece },
      {
        trail: 'Choose a lit site for your Trail.',
        ship: 'Choose a lit site for your Ship.',
        camp: 'Choose a lit site for your Camp.',
        other: 'Choose a lit site for your Stronghold.',
      },
    );
  if (task?.kind === 'move_ship')
    return task.from ? t`Choose a lit site for the Ship.` : t`Choose the Ship to move.`;
  if (hasTaker(match)) return t`Choose whom to trade with.`;
  if (movesOf(match.legal, 'discard_boon').length > 0)
    return t`Too many Boons: play or discard one before you end your turn.`;
  if (movesOf(match.legal, 'battle').length > 0)
    return t`Build, trade, or end your turn with a battle.`;
  return t(MAIN_TEXTS[match.turn_kind]);
}

function waitingFor(seen: Seen): ReactNode {
  const { awaited, prompts, phase, turn_kind } = seen.match;
  const [prompt] = prompts;
  const who =
    awaited.length > NAMES_MAX ? (
      plural({ count: awaited.length }, { other: '# players' })
    ) : (
      <SeatNames seats={awaited} />
    );
  if (prompt) return awaitedText(prompt.kind, who, seen);
  if (phase === 'over') return t`The match is over.`;
  if (phase === 'roll') return <Trans>Waiting for {who} to roll.</Trans>;
  if (turn_kind === 'special_build')
    return <Trans>Waiting for {who} to finish a special build.</Trans>;
  if (turn_kind === 'paired') return <Trans>Waiting for {who} to play a paired turn.</Trans>;
  return <Trans>Waiting for {who} to build, trade or end the turn.</Trans>;
}

/** Whether the instruction asks for something in particular, and so must stay until that is done. */
export function isPending({ match, mine }: Pick<Table, 'match' | 'mine'>): boolean {
  if (match.legal.prompt) return true;
  const awaited = mine !== undefined && match.awaited.includes(mine.seat);
  return awaited && (match.phase !== 'main' || hasTaker(match));
}

/** The one sentence that says what to do now, or whom the table waits for. */
export function instructionFor(seen: Seen, task: Task | null): Instruction {
  const { match, mine } = seen;
  const { prompt } = match.legal;
  const act = (sentence: ReactNode): Instruction => ({ sentence, tone: 'act' });
  if (mine?.standing.forfeited)
    return {
      sentence: (
        <>
          {t`You have forfeited.`} {waitingFor(seen)}
        </>
      ),
      tone: 'wait',
    };
  if (mine?.player?.stand_in) return { sentence: t`A bot is playing for you.`, tone: 'away' };
  const closed = task?.kind === 'explain' && whyClosed(match.legal, task.action);
  if (closed && !isPending(seen)) return { sentence: closed, tone: 'closed' };
  if (prompt) {
    const pieces = piecesInHand(match, task);
    return act(instructionText({ ...seen, prompt, pieces }));
  }
  if (mine && match.awaited.includes(mine.seat)) return act(turnText(match, task));
  const drafters = seen.drafting?.filter((seat) => seat !== mine?.seat) ?? [];
  const who = <SeatNames seats={drafters} />;
  if (drafters.length > 0 && match.phase === 'main')
    return { sentence: <Trans>Waiting for {who} to put an offer together.</Trans>, tone: 'wait' };
  return { sentence: waitingFor(seen), tone: 'wait' };
}
