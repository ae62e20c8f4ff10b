// What cards, Boons, bolts and the pieces of Siege are worth.
import type { Boon, Card, Effect, SeatView } from '@/api/protocol';
import type { Rules } from '@/api/sockets/olderServer';
import { cardCount, ruleOf } from '@/game/cards/cards';
import { rulesOf } from '@/game/scenarioPanels/standing';

export const laurelPoints = ({ siege }: Rules) => siege?.laurel_points ?? 0;
export const peddlerPoints = ({ siege }: Rules) => siege?.peddler_points ?? 0;

export function boltPoints(bolts: number, rules: Rules): number {
  const weavers = rulesOf(rules, 'weavers');
  return weavers ? Math.floor(bolts / weavers.bolts_per_point) : 0;
}

const pointsOf = (effect: Effect | null | undefined) =>
  effect?.type === 'points' ? effect.points : 0;

export const cardPoints = (card: Card, rules: Rules) =>
  ruleOf(card, rules)?.effects.reduce((sum, effect) => sum + pointsOf(effect), 0) ?? 0;

export const boonPoints = (boon: Boon, { siege }: Rules) =>
  pointsOf(siege?.boons.find((rule) => rule.boon === boon)?.effect);

/** The host's own cards that count for a seat: some while they are held, the others once played. */
export const ownCardPoints = ({ hand, standing }: SeatView, rules: Rules) =>
  (rules.cards ?? [])
    .filter(({ name }) => name !== undefined)
    .map(({ card, timing }) => {
      const isHidden = timing === 'held';
      const counted = isHidden ? hand?.cards : standing.played;
      const count = counted ? cardCount(counted, card) : 0;
      return { card, count, isHidden, points: count * cardPoints(card, rules) };
    });
