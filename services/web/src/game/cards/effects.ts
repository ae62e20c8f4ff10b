// A card's text is made from what the engine does with it, so it cannot lie.
import { plural, select, t } from '@lingui/core/macro';
import type { Card, CardRule, CardTiming, Effect } from '@/api/protocol';
import { cardEffect, isStandard, type CardRules, type StandardCard } from '@/game/words/cards';
import { supplyName } from '@/game/words/words';
import { hasPirate, hasWarden, type BoardKind } from './boardKind';
import { describeBundle, total } from './bundle';
import { ruleOf } from './cards';

const knightText = (boardKind: BoardKind) =>
  hasWarden(boardKind)
    ? cardEffect('knight', hasPirate(boardKind))
    : t`Turn your first plain Ship into a Warship.`;

export const standardCardText = (card: StandardCard, boardKind: BoardKind) =>
  card === 'knight' ? knightText(boardKind) : cardEffect(card, Boolean(boardKind.atSea));

export function effectText(effect: Effect, boardKind: BoardKind = {}): string {
  switch (effect.type) {
    case 'take_from_bank': {
      const { count } = effect;
      return t`Take ${plural(count, { one: '# supply', other: '# supplies' })} of your choice from the bank.`;
    }
    case 'levy': {
      const { most } = effect;
      return most === null
        ? t`Name a supply: each rival gives you all that they have of it.`
        : t`Name a supply: each rival gives you ${most} of it, or what they have.`;
    }
    case 'free_links': {
      const { count } = effect;
      return boardKind.atSea
        ? t`Build ${plural(count, { one: '# Trail or Ship', other: '# Trails or Ships' })} for free.`
        : t`Build ${plural(count, { one: '# Trail', other: '# Trails' })} for free.`;
    }
    case 'move_warden':
      return knightText(boardKind);
    case 'points': {
      const { points } = effect;
      return t`Worth ${plural(points, { one: '# point', other: '# points' })}.`;
    }
    case 'steal': {
      const { count } = effect;
      return t`Steal ${plural(count, { one: '# supply', other: '# supplies' })} at random from a rival of your choice.`;
    }
    case 'make_discard': {
      const { rivals, count } = effect;
      if (count === null)
        return select(rivals, {
          ahead: 'Each rival with more points than you discards half their hand, rounded down.',
          level_or_ahead:
            'Each rival with at least your points discards half their hand, rounded down.',
          other: 'Each rival discards half their hand, rounded down.',
        });
      return select(rivals, {
        ahead: `Each rival with more points than you discards ${count} from their hand.`,
        level_or_ahead: `Each rival with at least your points discards ${count} from their hand.`,
        other: `Each rival discards ${count} from their hand.`,
      });
    }
    case 'tribute': {
      const { rivals, count } = effect;
      return select(rivals, {
        ahead: `Each rival with more points than you picks ${count} from their hand to give you.`,
        level_or_ahead: `Each rival with at least your points picks ${count} from their hand to give you.`,
        other: `Each rival picks ${count} from their hand to give you.`,
      });
    }
    case 'harvest': {
      const { count } = effect;
      const supply = supplyName(effect.supply);
      return t`Take ${count} ${supply} for each ${supply} hex that your buildings touch.`;
    }
    case 'rate': {
      const { rate } = effect;
      return t`Name a supply: for the rest of this turn, the bank takes it at ${rate}:1.`;
    }
    case 'upgrade':
      return total(effect.price) === 0
        ? t`Upgrade a Camp to a Stronghold for free.`
        : t`Upgrade a Camp to a Stronghold for ${{ price: describeBundle(effect.price) }}.`;
    case 'army': {
      const { knights } = effect;
      return t`Counts as ${plural(knights, { one: '# Knight', other: '# Knights' })} for the Largest Army.`;
    }
  }
}

export function timingText(timing: CardTiming): string {
  switch (timing) {
    case 'own_turn':
      return t`Play it before or after your roll.`;
    case 'after_roll':
      return t`Play it after your roll.`;
    case 'held':
      return t`It counts while you hold it, and stays hidden until the end.`;
  }
}

const ownCardText = (card: Pick<CardRule, 'timing' | 'effects'>, boardKind?: BoardKind) =>
  [...card.effects.map((effect) => effectText(effect, boardKind)), timingText(card.timing)].join(
    ' ',
  );

/** What any Development Card of a match does. */
export function cardText(card: Card, ruleset: CardRules, boardKind: BoardKind): string {
  if (isStandard(card)) return standardCardText(card, boardKind);
  const rule = ruleOf(card, ruleset);
  return rule ? ownCardText(rule, boardKind) : '';
}
