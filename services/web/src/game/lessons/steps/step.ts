import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Limits, RoomOptions, Ruleset } from '@/api/protocol';

/** Where a lesson's numbers come from. */
export interface Terms {
  rules: Ruleset;
  limits: Pick<Limits, 'turn_ms' | 'time_banks'>;
  /** Outside a room there are none. */
  options?: Pick<RoomOptions, 'speed' | 'clock'>;
}

export interface Step {
  title: string;
  /** Whole sentences. */
  text: string[];
  picture: ReactNode;
  /** Shown only where there is room for the whole lesson. */
  details?: ReactNode;
}

export type Lesson = (terms: Terms) => Step[];

export const goalText = ({ points_to_win: target, teams }: Ruleset) =>
  teams ? t`Your team needs ${target} points to win.` : t`The first to ${target} points wins.`;

/** A user's map may set them, or have none. */
export const islandPointsText = ({ island_points: points }: Ruleset) =>
  points === 0
    ? t`Land beyond your home earns no extra points.`
    : plural(points, {
        one: 'Your first Camp on each other island earns # extra point.',
        other: 'Your first Camp on each other island earns # extra points.',
      });
