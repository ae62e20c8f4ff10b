import { t } from '@lingui/core/macro';
import type { RoundSummary, TournamentView } from '@/api/protocol';
import { PLANNER_PATH } from '@/game/routes/routes';
import { withQuery } from '@/ui/history';
import { Link } from '@/ui/Link';
import styles from './Tables.module.css';

/** On real boards, the way to the board that all tables of a round are to lay out. */
export function RoundBoard({ view, round }: { view: TournamentView; round: RoundSummary }) {
  const { map, seats, start, harbor_starts, harbors, layout } = view.settings.options;
  const seed = round.board_seed;
  // The planner would need the map's file.
  if (!view.settings.real_boards || seed === null || map === 'custom') return null;
  const plan = { map, seats, seed, start, harbor_starts, harbors, layout };
  return (
    <Link href={withQuery(PLANNER_PATH, plan)} className={styles.board}>
      {t`Show this round’s board in the planner`}
    </Link>
  );
}
