// Matches of the scenarios, of teams and of the Duel on a real server, with all hands open. As a turn
// begins, a step also has `held`, `points` and `guards`, which come from the view. `seenLive` has the
// steps as the only person saw them during the match.
import { matchesIn } from './expansions';

export const SCENARIO_MATCHES = matchesIn('scenarios.json.gz');

export const matchNamed = (name: string) => SCENARIO_MATCHES.find((match) => match.name === name);
