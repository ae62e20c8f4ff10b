// A mode is a way to play that has its own queue and its own rating.
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Mode, Module, Profile, Statistics } from '@/api/protocol';

/** "Classic" would be taken for the map of that name. */
export const MODE_NAMES: Record<Mode, MessageDescriptor> = {
  classic: msg`Base game`,
  siege: msg`Siege`,
  duel: msg`Duel`,
};

export const modeOf = (modules: Module[] = []): Mode =>
  (['siege', 'duel'] as const).find((mode) => modules.includes(mode)) ?? 'classic';

/** Addresses and requests leave the base game out. */
export const asParameter = (mode: Mode) => (mode === 'classic' ? undefined : mode);

const UNPLAYED: Statistics = { matches: 0, wins: 0, finished: 0, rated_matches: 0, points: 0 };

/** The profile with the rating and the statistics of that mode. */
export function profileIn(profile: Profile, mode: Mode): Profile {
  if (mode === 'classic') return profile;
  const {
    rating = null,
    provisional = false,
    statistics = UNPLAYED,
  } = profile.modes?.find((each) => each.mode === mode) ?? {};
  return { ...profile, user: { ...profile.user, rating, provisional }, statistics };
}
