// Siege's moves, and the answers to prompts, as one would advise them.
import { t } from '@lingui/core/macro';
import type { Layout, Move, PromptKind, Seat, Target } from '@/api/protocol';
import { cornerName, edgeName, hexNameAt } from '@/game/board/siteNames';
import { boonName, trackName } from '@/game/siege/words';
import { amountOf } from '@/game/words/counts';
import { supplyName } from '@/game/words/words';
import { listOf } from '@/ui/language/formats';

export interface Naming {
  board: Layout;
  nameOf: (seat: Seat) => string;
}

type SiegeMove = Move & {
  type:
    | 'guard'
    | 'promote'
    | 'activate'
    | 'move_guard'
    | 'chase'
    | 'palisade'
    | 'level'
    | 'boon'
    | 'discard_boon'
    | 'force_trade';
};

/** With no article, to stand after a colon. */
function targetName(target: Target, { board, nameOf }: Naming): string {
  if ('supply' in target) return supplyName(target.supply);
  if ('track' in target) return trackName(target.track);
  if ('boon' in target) return boonName(target.boon);
  if ('rival' in target) return nameOf(target.rival);
  if ('hex' in target) return hexNameAt(board, target.hex);
  if ('corner' in target) return cornerName(board, target.corner);
  if ('edge' in target) return edgeName(board, target.edge);
  if ('guard' in target) return cornerName(board, target.guard.at);
  if ('dice' in target) {
    const [red, other] = target.dice;
    return t`${red} on the red die, and ${other} on the other`;
  }
  if ('corners' in target) {
    const [first, second] = [target.corners.first, target.corners.second].map((at) =>
      cornerName(board, at),
    ) as [string, string];
    return t`${first}, and then ${second}`;
  }
  const { capital } = target.level;
  const track = trackName(target.level.track);
  return capital
    ? t`${track}, with its Capital on the ${{ place: cornerName(board, capital) }}`
    : track;
}

export function siegeMoveInWords(move: SiegeMove, naming: Naming): string {
  const { board, nameOf } = naming;
  const place = 'at' in move ? cornerName(board, move.at) : '';
  switch (move.type) {
    case 'guard':
      return t`Build a Guard on the ${place}`;
    case 'promote':
      return t`Promote the Guard on the ${place}`;
    case 'activate':
      return t`Activate the Guard on the ${place}`;
    case 'move_guard': {
      const [from, to] = [cornerName(board, move.from), cornerName(board, move.to)];
      return t`Move the Guard on the ${from} to the ${to}`;
    }
    case 'chase':
      return t`Give chase with the Guard on the ${place}`;
    case 'palisade':
      return t`Build a Palisade on the ${place}`;
    case 'level': {
      const track = trackName(move.track);
      if (!move.capital) return t`Buy the next level of ${track}`;
      return t`Buy the next level of ${track}, with its Capital on the ${{ place: cornerName(board, move.capital) }}`;
    }
    case 'boon': {
      const card = boonName(move.boon);
      if (!move.target) return t`Play ${card}`;
      return t`Play ${card}: ${{ target: targetName(move.target, naming) }}`;
    }
    case 'discard_boon':
      return t`Discard ${{ boon: boonName(move.boon) }}`;
    case 'force_trade': {
      const offers = listOf(
        move.offers.map(
          ({ rival, supply }) =>
            t`${{ supplies: amountOf(supply, 1) }} to ${{ name: nameOf(rival) }}`,
        ),
      );
      return t`Force a trade: offer ${offers}`;
    }
  }
}

/** The move is the same for every prompt, so only the prompt's `kind` says what it means. */
export function choiceInWords(
  target: Target | undefined,
  kind: PromptKind | undefined,
  naming: Naming,
): string {
  if (!target && kind === 'recruit') return t`Place no Guard`;
  if (!target && kind === 'steal_boon') return t`Take no Boon`;
  if (!target) return t`Choose nothing`;
  const choice = targetName(target, naming);
  const place = choice;
  if ('guard' in target)
    return t`Place a Guard of rank ${{ rank: target.guard.rank }} on the ${place}`;
  switch (kind) {
    case 'sack':
      return t`Let the Horde sack the Stronghold on the ${place}`;
    case 'deck':
      return t`Draw a Boon of ${{ track: choice }}`;
    case 'boon_limit':
      return t`Discard ${{ boon: choice }}`;
    case 'retreat':
      return t`Retreat to the ${place}`;
    case 'desert':
      return t`Give up the Guard on the ${place}`;
    case 'steal_boon':
      return t`Steal ${{ boon: choice }}`;
    case 'rebuild':
      return t`Build it again on the ${place}`;
    case 'swap':
      return t`Swap the number with that of ${place}`;
    case 'capital':
      return t`Put the Capital on the ${place}`;
    default:
      return t`Choose: ${choice}`;
  }
}
