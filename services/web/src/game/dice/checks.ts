// The findings of the proof of chance: on the secret, and on each kind of outcome.
import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { DiceRule } from '@/api/protocol';
import { keysOf } from '@/game/words/words';
import type { Claim } from './claim';
import { recheck, type OutcomeKind } from './recheck';
import { seatedBy, type Seating } from './seating';
import type { SeenCommitment } from './seenCommitments';
import { commitmentOf } from './streams';

export interface Finding {
  /** `unknown` where this browser has nothing to compare with. */
  result: 'holds' | 'fails' | 'unknown';
  text: string;
}

export interface KindFinding extends Finding {
  label: string;
  /** How many follow from the secret, and how many there are. Unknown seats have no count. */
  count?: { agreeing: number; total: number };
}

export interface Report {
  /** `unknown` if nothing fails, but some outcome could not be checked. */
  verdict: Finding['result'];
  /** Those that the match had. */
  kinds: KindFinding[];
  secret: Finding;
  /** What this browser saw and sent before the match. */
  witnessed: Finding[];
}

const KIND_LABELS: Record<OutcomeKind, MessageDescriptor> = {
  rolls: msg`Rolls`,
  eventDie: msg`The event die`,
  steals: msg`Steals`,
  cards: msg`Development Cards`,
  boons: msg`Boons`,
  mist: msg`Mist`,
  battles: msg`Battles`,
};

const DICE_METHODS: Record<DiceRule, MessageDescriptor> = {
  true: msg`They follow from the secret, as ordinary dice.`,
  balanced: msg`They follow from the secret, as balanced dice.`,
  no_sevens: msg`They follow from the secret, as dice with no 7s.`,
};

function methodOf(kind: OutcomeKind, { rule, cycle, deck }: Claim): string {
  switch (kind) {
    case 'rolls':
      if (rule !== 'balanced' || !cycle) return t(DICE_METHODS[rule]);
      return t`They follow from the secret, as balanced dice that begin afresh every ${cycle} rolls.`;
    case 'steals':
      return t`They follow from the secret and the hands that the server states.`;
    case 'cards':
      return t`They follow from the secret and a deck of ${{ count: deck.length }}.`;
    case 'boons':
      return t`They follow from the secret and the three decks.`;
    case 'mist':
      return t`The hexes follow from the secret and the map’s pool.`;
    case 'eventDie':
    case 'battles':
      return t`Each roll follows from the secret.`;
  }
}

const holds = (text: string): Finding => ({ result: 'holds', text });
const fails = (text: string): Finding => ({ result: 'fails', text });
const unknown = (text: string): Finding => ({ result: 'unknown', text });

export const isDigest = (text: unknown): text is string =>
  typeof text === 'string' && /^[0-9a-f]{64}$/i.test(text);

function ofKind(kind: OutcomeKind, claim: Claim): KindFinding[] {
  const compared = recheck(kind, claim);
  const countOf = (result: string) => compared.filter((each) => each.result === result).length;
  const count = { agreeing: countOf('agrees'), total: compared.length };
  const told = (finding: Finding) => [{ ...finding, label: t(KIND_LABELS[kind]), count }];
  if (count.total === 0) return [];

  const wrong = compared.find((each) => each.result === 'differs');
  if (wrong) {
    const { shown, due } = wrong;
    const move = wrong.step + 1;
    return told(fails(t`Move ${move} shows ${shown}, but the secret gives ${due}.`));
  }
  if (countOf('hidden') > 0)
    return told(unknown(t`Not checked in full: this page has not been shown the hidden cards.`));
  if (countOf('no_hand') > 0)
    return told(unknown(t`Not checked in full: the hands that were stolen from are not given.`));
  return told(holds(methodOf(kind, claim)));
}

function ofSeats(claim: Claim, seating: Seating | undefined): KindFinding {
  const label = t`Seats`;
  if (!seating)
    return {
      label,
      ...unknown(t`Not checked: the order in which the players joined is not given.`),
    };

  const { order, joined, foundingRolls } = seating;
  const due = seatedBy(claim, seating);
  const isInPlace = (seat: number) => due[seat]?.joined === joined[seat];
  const hasItsRolls = (seat: number) =>
    !foundingRolls || String(foundingRolls[seat]) === String(due[seat]?.rolls);
  const seats = [...joined.keys()];
  const agreeing = seats.filter((seat) => isInPlace(seat) && hasItsRolls(seat)).length;
  const told = (finding: Finding) => ({
    ...finding,
    label,
    count: { agreeing, total: seats.length },
  });
  if (!seats.every(isInPlace)) return told(fails(t`The secret gives another order of seats.`));
  if (agreeing < seats.length) return told(fails(t`The secret gives other founding rolls.`));
  return told(
    holds(
      order === 'shuffled'
        ? t`The shuffle follows from the secret.`
        : t`The founding roll follows from the secret.`,
    ),
  );
}

function ofSecret({ secret, commitment }: Claim): Finding {
  return commitmentOf(secret) === commitment
    ? holds(t`The secret’s SHA-256 is the commitment.`)
    : fails(t`The secret’s SHA-256 is not the commitment.`);
}

function ofCommitment({ commitment }: Claim, seen: SeenCommitment | undefined): Finding {
  if (!seen) return unknown(t`This browser did not see the commitment before the match.`);
  return seen.commitment === commitment
    ? holds(t`This browser saw the same commitment before the match.`)
    : fails(
        t`Before the match, this browser was shown another commitment: ${{ commitment: seen.commitment }}.`,
      );
}

function ofNonce({ nonces }: Claim, seen: SeenCommitment | undefined): Finding {
  if (!seen?.nonce) return unknown(t`This browser sent no nonce to this match.`);
  if (nonces.includes(seen.nonce))
    return holds(t`The nonce that this browser sent is among the nonces.`);
  return seen.seated
    ? fails(
        t`The nonce that this browser sent is missing. That is in order only if you got ready again on another device.`,
      )
    : unknown(t`This browser sent a nonce, but had gone by the start, and the nonce was not used.`);
}

export function checkClaim(claim: Claim, seen?: SeenCommitment): Report {
  if (!isDigest(claim.secret)) {
    const secret = fails(t`The secret is not 32 bytes in hex.`);
    return { verdict: 'fails', kinds: [], secret, witnessed: [] };
  }
  const { seating, from } = claim;
  const seats = seating === 'assigned' || from !== undefined ? [] : [ofSeats(claim, seating)];
  const kinds = [...seats, ...keysOf(KIND_LABELS).flatMap((kind) => ofKind(kind, claim))];
  const secret = ofSecret(claim);
  const witnessed = [ofCommitment(claim, seen), ofNonce(claim, seen)];
  const report = { kinds, secret, witnessed };
  if ([...kinds, secret, ...witnessed].some(({ result }) => result === 'fails'))
    return { ...report, verdict: 'fails' };
  const isWhole = kinds.every(({ result }) => result === 'holds');
  return { ...report, verdict: isWhole ? 'holds' : 'unknown' };
}
