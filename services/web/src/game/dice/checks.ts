import type { DiceRule } from '@/api/protocol';
import { counted } from '@/game/words/words';
import type { Claim } from './claim';
import { commitmentOf, rollsOf } from './rolls';
import type { SeenCommitment } from './seenCommitments';

export interface CheckResult {
  /** `unknown` where this browser has nothing to compare with. */
  result: 'holds' | 'fails' | 'unknown';
  text: string;
}

const RULE_NAMES: Record<DiceRule, string> = {
  true: 'true dice',
  balanced: 'balanced dice',
  no_sevens: 'dice with no 7s',
};

const holds = (text: string): CheckResult => ({ result: 'holds', text });
const fails = (text: string): CheckResult => ({ result: 'fails', text });
const unknown = (text: string): CheckResult => ({ result: 'unknown', text });

export const isDigest = (text: unknown): text is string =>
  typeof text === 'string' && /^[0-9a-f]{64}$/i.test(text);

function ofSecret({ secret, commitment }: Claim): CheckResult {
  return commitmentOf(secret) === commitment
    ? holds('The secret’s SHA-256 is the commitment.')
    : fails('The secret’s SHA-256 is not the commitment.');
}

function ofRolls({ secret, nonces, rule, rolls }: Claim): CheckResult {
  if (rolls.length === 0) return unknown('The match ended before any roll.');
  const due = rollsOf(secret, nonces, rule);
  const wrong = rolls
    .map((roll, index) => ({ ...roll, index, due: due.next().value }))
    .filter(({ dice, due }) => dice[0] !== due[0] || dice[1] !== due[1]);
  const [first] = wrong;
  if (!first) {
    const all = rolls.length === 1 ? 'The one roll follows' : `All ${rolls.length} rolls follow`;
    return holds(`${all} from the secret and the nonces, as ${RULE_NAMES[rule]}.`);
  }
  const rest = wrong.length > 1 ? ` It goes on: ${counted(wrong.length, 'roll')} differ.` : '';
  return fails(
    `Roll ${first.index + 1}, in move ${first.step + 1}, shows ${first.dice.join(' and ')}, ` +
      `but the secret gives ${first.due.join(' and ')}.${rest}`,
  );
}

function ofCommitment({ commitment }: Claim, seen: SeenCommitment | undefined): CheckResult {
  if (!seen) return unknown('This browser did not see the commitment before the match.');
  return seen.commitment === commitment
    ? holds('This browser saw the same commitment before the match.')
    : fails(`Before the match, this browser was shown another commitment: ${seen.commitment}.`);
}

function ofNonce({ nonces }: Claim, seen: SeenCommitment | undefined): CheckResult {
  if (!seen?.nonce) return unknown('This browser sent no nonce to this match.');
  if (nonces.includes(seen.nonce))
    return holds('The nonce that this browser sent is among the nonces.');
  return seen.seated
    ? fails(
        'The nonce that this browser sent is missing. That is in order only if you got ready again on another device.',
      )
    : unknown('This browser sent a nonce, but had gone by the start, and the nonce was not used.');
}

export function checkClaim(claim: Claim, seen?: SeenCommitment): CheckResult[] {
  if (!isDigest(claim.secret)) return [fails('The secret is not 32 bytes in hex.')];
  return [ofSecret(claim), ofRolls(claim), ofCommitment(claim, seen), ofNonce(claim, seen)];
}
