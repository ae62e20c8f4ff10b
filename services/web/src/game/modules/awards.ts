import type { AwardRule, AwardView, MatchView, Seat } from '@/api/protocol';
import { knightsIn } from '@/game/cards/cards';
import type { CardRules } from '@/game/words/cards';
import { awardText } from './awardText';

/** Every award of a match in one form. The protocol gives the two classic ones fields of their own. */
export function awardsIn(
  match: MatchView,
  ruleset?: CardRules & { awards?: AwardRule[] },
): AwardView[] {
  const standings = match.seats.map(({ standing }) => standing);
  const army: AwardView = {
    award: 'largest_army',
    holder: match.largest_army,
    scores: standings.map(({ played }) => knightsIn(played, ruleset)),
  };
  const all: AwardView[] = [
    ...(match.siege ? [] : [army]),
    {
      award: 'longest_trail',
      holder: match.longest_trail,
      scores: standings.map(({ trail_length }) => trail_length),
    },
    ...(match.other_awards ?? []),
  ];
  return all.filter(({ award }) => ruleset?.awards?.some((rule) => rule.award === award) ?? true);
}

/** How one seat stands in each of these awards. */
export const awardScores = (awards: AwardView[], seat: Seat) =>
  awards.map(({ award, holder, scores }) => ({
    ...awardText(award),
    award,
    count: scores[seat] ?? 0,
    held: holder === seat,
  }));
