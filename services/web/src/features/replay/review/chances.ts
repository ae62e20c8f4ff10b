// The server gives every chance in tenths of a percent.
import type { Luck, WinChances } from '@/api/protocol';
import { asNumber } from '@/ui/language/formats';

const CERTAIN = 1_000;

export const asChance = (chance: number, decimals = 0) =>
  asNumber(chance / CERTAIN, { style: 'percent', minimumFractionDigits: decimals });

/** With a decimal where they would look the same without. */
export function asChances(one: number, other: number): [string, string] {
  const decimals = asChance(one) === asChance(other) ? 1 : 0;
  return [asChance(one, decimals), asChance(other, decimals)];
}

export const asGain = (chance: number) =>
  asNumber(chance / CERTAIN, { style: 'percent', signDisplay: 'exceptZero' }).replace('-', '−');

export const totalLuck = ({ dice, steals, draws }: Luck) => dice + steals + draws;

/** By seat, then by turn: the chance at the end of the setup and of each turn, as in other charts. */
export function chancesByTurn(chances: WinChances[]): number[][] {
  const turns = Array.from({ length: (chances.at(-1)?.turn ?? 0) + 1 }, (_, turn) =>
    chances.findLast((each) => each.turn <= turn),
  );
  return (chances[0]?.seats ?? []).map((_, seat) => turns.map((each) => each?.seats[seat] ?? 0));
}
