import { plural } from '@lingui/core/macro';
import type { Ending, MatchView } from '@/api/protocol';
import type { Rules } from '@/api/sockets/olderServer';
import { rulesOf, workOf } from '@/game/scenarioPanels/standing';

/** The server counts every goal that is reached as `points`. */
export type Finish =
  Ending | 'work_finished' | 'work_ahead' | 'fort_taken' | 'team_points' | 'table_stopped';

/** A tournament abandons a match at its time limit, or when an organiser says so. */
export const finishAtTable = (finish: Finish): Finish =>
  finish === 'abandoned' ? 'table_stopped' : finish;

export function finishOf(match: MatchView, rules: Rules): Finish | undefined {
  const { winner = null, reason } = match.outcome ?? {};
  if (reason !== 'points' || winner === null) return reason;
  const works = rulesOf(rules, 'great_works');
  if (works) return workOf(match, winner)?.stages === works.stages ? 'work_finished' : 'work_ahead';
  if (rulesOf(rules, 'sea_forts')) return 'fort_taken';
  return rules.teams ? 'team_points' : reason;
}

export function endingText(ending: Finish, turns: number): string {
  switch (ending) {
    case 'points':
      return plural(turns, {
        one: 'Won on points, after # turn',
        other: 'Won on points, after # turns',
      });
    case 'team_points':
      return plural(turns, {
        one: 'Won on points as a team, after # turn',
        other: 'Won on points as a team, after # turns',
      });
    case 'work_finished':
      return plural(turns, {
        one: 'Won by finishing a Work, after # turn',
        other: 'Won by finishing a Work, after # turns',
      });
    case 'work_ahead':
      return plural(turns, {
        one: 'Won on points and with the most stages, after # turn',
        other: 'Won on points and with the most stages, after # turns',
      });
    case 'fort_taken':
      return plural(turns, {
        one: 'Won on points and with the Fort taken, after # turn',
        other: 'Won on points and with the Fort taken, after # turns',
      });
    case 'cloth_gone':
      return plural(turns, {
        one: 'Won by leading when the cloth ran out, after # turn',
        other: 'Won by leading when the cloth ran out, after # turns',
      });
    case 'last_one_left':
      return plural(turns, {
        one: 'Won as the last one left, after # turn',
        other: 'Won as the last one left, after # turns',
      });
    case 'turn_limit':
      return plural(turns, {
        one: 'Stopped by the turn limit, after # turn',
        other: 'Stopped by the turn limit, after # turns',
      });
    case 'table_stopped':
      return plural(turns, {
        one: 'Stopped by the time limit or an organiser, after # turn',
        other: 'Stopped by the time limit or an organiser, after # turns',
      });
    case 'abandoned':
      return plural(turns, { one: 'Called off, after # turn', other: 'Called off, after # turns' });
  }
}
