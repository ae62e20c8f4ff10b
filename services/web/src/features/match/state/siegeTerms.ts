// What a move of Siege does at the site where it is made, in a few words, and what it costs.
import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { Move, PromptKind, Seat, SiegeRules, Supplies, Track } from '@/api/protocol';
import { boonName, trackName } from '@/game/siege/words';
import { levelOf, levelPrice } from '@/game/siegePanels/standing';
import type { Table } from '@/game/table/table';
import { targetOf, type AimedAction } from './siegeMoves';

type Seen = Pick<Table, 'match' | 'rules' | 'mine'>;

export function priceOf(action: AimedAction, rules: SiegeRules): Supplies | undefined {
  const prices: Partial<Record<AimedAction, Supplies>> = {
    guard: rules.guard_cost,
    promote: rules.promote_cost,
    activate: rules.activate_cost,
    palisade: rules.palisade_cost,
  };
  return prices[action];
}

/** The viewer's next level of a track. It has no price if they are at the top. */
export function nextLevel({ match: { siege }, rules, mine }: Seen, track: Track) {
  const level = siege && mine ? levelOf(siege, mine.seat, track) + 1 : 1;
  return { level, price: rules.siege && levelPrice(rules.siege, track, level) };
}

export const levelInWords = (seen: Seen, track: Track) =>
  t`${{ track: trackName(track) }} level ${{ level: nextLevel(seen, track).level }}`;

/** Whether the Camp that a seat is to place becomes a Stronghold at once. */
export const placesStronghold = ({ match, rules }: Omit<Seen, 'mine'>, seat: Seat | undefined) =>
  rules.siege !== undefined &&
  match.phase === 'setup_camp' &&
  seat !== undefined &&
  (match.seats[seat]?.camps.length ?? 0) + 1 === rules.starting_camps;

const MOVE_NAMES = {
  guard: msg`Build a Guard`,
  promote: msg`Promote`,
  activate: msg`Activate`,
  chase: msg`Chase`,
  palisade: msg`Build a Palisade`,
};

const CHOICE_NAMES: Partial<Record<PromptKind, MessageDescriptor>> = {
  sack: msg`Let it be sacked`,
  retreat: msg`Retreat here`,
  desert: msg`Give it up`,
  rebuild: msg`Build it here`,
  swap: msg`Swap with this number`,
  capital: msg`Place the Capital`,
  effect: msg`Upgrade it`,
  harbor: msg`Place the harbor`,
};

const withCapital = (seen: Seen, track: Track) =>
  t`${{ level: levelInWords(seen, track) }}, with the Capital here`;

function targetInWords(move: Move, seen: Seen): string {
  const target = targetOf(move);
  if (target && 'level' in target) return withCapital(seen, target.level.track);
  if (target && 'guard' in target) return t`Place a Guard of rank ${{ rank: target.guard.rank }}`;
  if (target && 'corners' in target) return t`Promote this Guard too`;
  if (move.type === 'boon')
    return move.boon === 'free_promotions' ? t`Promote only this Guard` : boonName(move.boon);
  const kind = seen.match.legal.prompt?.kind;
  return t((kind && CHOICE_NAMES[kind]) ?? msg`Choose`);
}

export interface SiteTerms {
  name: string;
  price?: Supplies;
}

/** Nothing for a move that a classic match has too. */
export function siegeTerms(move: Move, seen: Seen): SiteTerms | undefined {
  const { match, rules } = seen;
  switch (move.type) {
    case 'guard':
    case 'promote':
    case 'activate':
    case 'chase':
    case 'palisade':
      return {
        name: t(MOVE_NAMES[move.type]),
        price: rules.siege && priceOf(move.type, rules.siege),
      };
    case 'move_guard': {
      const isTaken = match.siege?.seats.some(({ guards }) =>
        guards.some(({ at }) => at === move.to),
      );
      return { name: isTaken ? t`Displace` : t`Move the Guard here` };
    }
    case 'level':
      return { name: withCapital(seen, move.track), price: nextLevel(seen, move.track).price };
    case 'boon':
    case 'choose':
      return { name: targetInWords(move, seen) };
    default:
      return undefined;
  }
}

/** For picking the first of a move's two places. */
export const firstPlaceInWords = (action: AimedAction) =>
  action === 'move_guard' ? t`Move or displace` : t`Promote it and another`;
