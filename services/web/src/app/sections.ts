import type { Account } from '@/api/protocol';
import {
  ACCOUNT_PATH,
  LEADERBOARD_PATH,
  LEARN_PATH,
  MAPS_PATH,
  MESSAGES_PATH,
  OPERATOR_PATH,
  PEOPLE_PATH,
  PLANNER_PATH,
  TV_PATH,
  userPath,
} from '@/game/routes/routes';
import type { IconName } from '@/ui/icons';

export interface Section {
  path: string;
  name: string;
  icon: IconName;
}

export const PEOPLE: Section = { path: PEOPLE_PATH, name: 'People', icon: 'people' };
export const MESSAGES: Section = { path: MESSAGES_PATH, name: 'Messages', icon: 'chat' };
const OPERATOR: Section = { path: OPERATOR_PATH, name: 'Operator', icon: 'knight' };

/** A section added here appears in the header and in the phone's menu. */
export const SECTIONS: Section[] = [
  { path: '/', name: 'Play', icon: 'dice' },
  { path: TV_PATH, name: 'Watch', icon: 'tv' },
  { path: MAPS_PATH, name: 'Maps', icon: 'island' },
  { path: LEADERBOARD_PATH, name: 'Leaderboard', icon: 'trophy' },
  PEOPLE,
  { path: PLANNER_PATH, name: 'Setup planner', icon: 'map' },
  { path: LEARN_PATH, name: 'How to play', icon: 'book' },
];

export const ownSections = ({ user, operator }: Account): Section[] => [
  { path: userPath(user.id), name: 'Your profile', icon: 'person' },
  { path: ACCOUNT_PATH, name: 'Settings', icon: 'sliders' },
  ...(operator ? [OPERATOR] : []),
];

export function isWithin({ path }: Section, address: string): boolean {
  const current = address.replace(/[?#].*/, '');
  return current === path || current.startsWith(`${path}/`);
}
