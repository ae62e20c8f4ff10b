import type { Dice, DiceRule, Proof, SeenStep } from '@/api/protocol';

export interface ShownRoll {
  /** The number of its move, from 0. */
  step: number;
  dice: Dice;
}

/** What a finished match says of its dice. */
export interface Claim {
  commitment: string;
  secret: string;
  nonces: string[];
  rule: DiceRule;
  rolls: ShownRoll[];
}

/** Nothing, until the secret is revealed. */
export function claimOf(proof: Proof, rule: DiceRule, steps: SeenStep[]): Claim | undefined {
  const { commitment, secret, nonces } = proof;
  if (secret === null || nonces === null) return undefined;
  const rolls = steps.flatMap(({ number, events }) =>
    events.flatMap((event) => (event.type === 'rolled' ? { step: number, dice: event.dice } : [])),
  );
  return { commitment, secret, nonces, rule, rolls };
}
