import type { Dice, DiceRule } from '@/api/protocol';
import { streamOf, type Seed, type Stream } from './streams';

const FACES = 6;

export const throwDie = (stream: Stream) => stream(FACES) + 1;

export const throwDice = (stream: Stream): Dice => [throwDie(stream), throwDie(stream)];

/**
 * Every roll that the match would ever have. Balanced dice begin afresh after `cycle` rolls, which
 * count the `earlier` ones of a match that it is played on from.
 */
export function* rollsOf(
  seed: Seed,
  rule: DiceRule,
  cycle = FACES * FACES,
  earlier: Dice[] = [],
): Generator<Dice, never> {
  const stream = streamOf(seed, 'dice');
  const spent = new Set<string>();
  const spend = (dice: Dice) => {
    if (rule === 'balanced') spent.add(dice.join());
    if (spent.size === cycle) spent.clear();
  };
  earlier.forEach(spend);
  for (;;) {
    const dice = throwDice(stream);
    if (rule === 'no_sevens' && dice[0] + dice[1] === 7) continue;
    if (spent.has(dice.join())) continue;
    spend(dice);
    yield dice;
  }
}
