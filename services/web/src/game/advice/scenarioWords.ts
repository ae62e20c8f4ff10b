// Advice for the moves of the scenarios and of teams.
import { t } from '@lingui/core/macro';
import type { Move, PromptKind, Target } from '@/api/protocol';
import { edgeName, hexNameAt } from '@/game/board/siteNames';
import { amountOf } from '@/game/words/counts';
import { workName } from '@/game/words/scenarios';
import type { Naming } from './siegeWords';

type ScenarioMove = Extract<Move, { type: 'share' | 'take_bolt' | 'claim' | 'stage' | 'battle' }>;

export function scenarioMoveInWords(move: ScenarioMove, { board, nameOf }: Naming): string {
  switch (move.type) {
    case 'share':
      return t`Give ${{ supplies: amountOf(move.supply, 1) }} to ${{ name: nameOf(move.to) }}`;
    case 'take_bolt': {
      const [place, victim] = [hexNameAt(board, move.to), nameOf(move.victim)];
      return t`Move the Pirate to ${place}, and take a bolt from ${victim}`;
    }
    case 'claim':
      return t`Claim a Work: ${{ work: workName(move.work) }}`;
    case 'stage':
      return t`Build the next stage of the Work`;
    case 'battle':
      return t`Battle for the Fort, which ends the turn`;
  }
}

/** Nothing for a prompt that is not a scenario's. */
export function scenarioChoiceInWords(
  target: Target | undefined,
  kind: PromptKind | undefined,
  { board, nameOf }: Naming,
): string | undefined {
  if (kind === 'harbor' && target && 'edge' in target)
    return t`Place the harbor on the ${{ place: edgeName(board, target.edge) }}`;
  if (kind !== 'steal') return undefined;
  if (target && 'rival' in target) return t`Steal from ${{ name: nameOf(target.rival) }}`;
  return t`Steal from nobody`;
}
