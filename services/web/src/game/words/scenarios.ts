// The names of what the scenarios and the teams bring.
import type { MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import type { GiftKind, Work, WorkNeed } from '@/api/protocol';
import { harborName } from './words';

const WORK_NAMES: Record<Work, MessageDescriptor> = {
  moot_hall: msg`Moot Hall`,
  causeway: msg`Causeway`,
  rampart: msg`Rampart`,
  beacon: msg`Beacon`,
  observatory: msg`Observatory`,
};

export const workName = (work: Work) => t(WORK_NAMES[work]);

export function giftName(kind: GiftKind): string {
  if (kind === 'point') return t`Point`;
  return kind === 'card' ? t`Development Card` : harborName({ kind: kind.harbor });
}

export const boltCount = (count: number) => plural(count, { one: '# bolt', other: '# bolts' });

export const warshipCount = (count: number) =>
  plural(count, { one: '# Warship', other: '# Warships' });

/** Teams count from 0. */
export const teamLabel = (team: number) => t`Team ${{ number: team + 1 }}`;

export function needText(need: WorkNeed): string {
  switch (need.type) {
    case 'strongholds':
      return plural({ count: need.count }, { one: '# Stronghold', other: '# Strongholds' });
    case 'strait_corner':
      return t`A building at the strait`;
    case 'desert_corner':
      return t`A building on a desert mark`;
    case 'harbor_and_walk':
      return t`A Stronghold at a harbor, and Trail length ${{ length: need.length }}`;
    case 'stronghold_and_points':
      return t`A Stronghold and ${{ points: need.points }} public points`;
  }
}
