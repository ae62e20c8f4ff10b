import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Account } from '@/api/protocol';
import {
  ACCOUNT_PATH,
  CLUBS_PATH,
  DECKS_PATH,
  LEADERBOARD_PATH,
  LEARN_PATH,
  MAPS_PATH,
  MESSAGES_PATH,
  OPERATOR_PATH,
  pathOf,
  PEOPLE_PATH,
  PLANNER_PATH,
  TOURNAMENTS_PATH,
  TV_PATH,
  userPath,
} from '@/game/routes/routes';
import type { IconName } from '@/ui/icons';

export interface Section {
  path: string;
  name: MessageDescriptor;
  icon: IconName;
}

export const PEOPLE: Section = { path: PEOPLE_PATH, name: msg`People`, icon: 'people' };
export const MESSAGES: Section = { path: MESSAGES_PATH, name: msg`Messages`, icon: 'chat' };
const OPERATOR: Section = { path: OPERATOR_PATH, name: msg`Operator`, icon: 'knight' };
const MODERATION: Section = { ...OPERATOR, name: msg`Moderation` };

/** A section added here appears in the header and in the phone's menu. */
export const SECTIONS: Section[] = [
  { path: '/', name: msg({ context: 'section of the site', message: 'Play' }), icon: 'dice' },
  { path: TV_PATH, name: msg`TV`, icon: 'tv' },
  { path: TOURNAMENTS_PATH, name: msg`Tournaments`, icon: 'trophy' },
  { path: CLUBS_PATH, name: msg`Clubs`, icon: 'banner' },
  { path: LEADERBOARD_PATH, name: msg`Leaderboard`, icon: 'podium' },
  PEOPLE,
  { path: LEARN_PATH, name: msg`How to play`, icon: 'book' },
];

/** The sections for making things. In the header they share one menu. */
export const WORKSHOP: Section[] = [
  { path: MAPS_PATH, name: msg`Maps`, icon: 'island' },
  { path: DECKS_PATH, name: msg`Decks`, icon: 'card' },
  { path: PLANNER_PATH, name: msg`Setup planner`, icon: 'map' },
];

export const ownSections = ({ user, operator, moderator }: Account): Section[] => [
  { path: userPath(user.id), name: msg`Your profile`, icon: 'person' },
  { path: ACCOUNT_PATH, name: msg`Settings`, icon: 'sliders' },
  ...(operator ? [OPERATOR] : moderator ? [MODERATION] : []),
];

export function isWithin({ path }: Section, address: string): boolean {
  const current = pathOf(address);
  return current === path || current.startsWith(`${path}/`);
}
