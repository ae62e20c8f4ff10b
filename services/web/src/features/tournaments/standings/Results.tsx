import { t } from '@lingui/core/macro';
import type { RoundResult, EntrantStanding, TournamentView } from '@/api/protocol';
import { classes } from '@/ui/classes';
import { nameOfRound } from '../live/facts';
import styles from './Standings.module.css';
import { scoreText } from './words';

function markOf(result: RoundResult | null) {
  if (!result) return '–';
  if (!result.score) return '…';
  return result.score.absent ? '×' : result.score.points;
}

/** An entrant's points in each round, on gold where they won. */
export function Results({ view, standing }: { view: TournamentView; standing: EntrantStanding }) {
  return (
    <span className={styles.results}>
      {standing.results.map((result, index) => {
        const isKnockout = view.rounds[index]?.kind !== 'preliminary';
        if (isKnockout && !result) return <span key={index} />;
        const outcome = result ? scoreText(result.score) : t`not seated`;
        const label = t`${{ round: nameOfRound(view, index + 1) }}: ${outcome}`;
        return (
          <span
            key={index}
            role="img"
            aria-label={label}
            title={label}
            className={classes(result?.score?.won && styles.won, isKnockout && styles.knockout)}
          >
            {markOf(result)}
          </span>
        );
      })}
    </span>
  );
}
