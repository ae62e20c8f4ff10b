import { t } from '@lingui/core/macro';
import type { RoundSummary, TournamentView } from '@/api/protocol';
import { PLANNER_PATH } from '@/game/routes/routes';
import { Hint } from '@/ui/Hint';
import { withQuery } from '@/ui/history';
import { Link } from '@/ui/Link';
import styles from './Tables.module.css';

/** What a room would see to by itself: the turn order, and the board that all tables lay out. */
export function RealBoardNotes({ view, round }: { view: TournamentView; round: RoundSummary }) {
  const { map, seats, start, harbor_starts, harbors, layout } = view.settings.options;
  const seed = round.board_seed;
  const plan = { map, seats, seed, start, harbor_starts, harbors, layout };
  return (
    <>
      <Hint>
        {round.kind === 'preliminary'
          ? t`The players are listed in their turn order.`
          : t`The players are listed by rank, and choose their places in that order.`}
      </Hint>
      {/* The planner would need the file of a map of one's own. */}
      {seed !== null && map !== 'custom' && (
        <Link href={withQuery(PLANNER_PATH, plan)} className={styles.board}>
          {t`Show this round’s board in the planner`}
        </Link>
      )}
    </>
  );
}
