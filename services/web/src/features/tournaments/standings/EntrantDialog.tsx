import { t } from '@lingui/core/macro';
import type { EntrantStanding, TournamentView } from '@/api/protocol';
import { userPath } from '@/game/routes/routes';
import { tableName } from '@/game/tournaments/words';
import { Dialog } from '@/ui/Dialog';
import { asFacts } from '@/ui/language/formats';
import { Link } from '@/ui/Link';
import { Note, Notice } from '@/ui/Note';
import { nameOfRound } from '../live/facts';
import { EntrantTools } from '../organiser/EntrantTools';
import styles from './Standings.module.css';
import { leadText, scoreText, STATUS_NAMES } from './words';

interface EntrantDialogProps {
  view: TournamentView;
  standing: EntrantStanding;
  /** Their neighbours in the standings, where those are at hand. */
  above?: EntrantStanding;
  below?: EntrantStanding;
  onClose: () => void;
}

function Lead({ ahead, behind }: { ahead?: EntrantStanding; behind?: EntrantStanding }) {
  return ahead?.ahead_by && behind && <Notice>{leadText(ahead.ahead_by, ahead, behind)}</Notice>;
}

/** One entrant's rounds, and why they rank where they do. */
export function EntrantDialog({ view, standing, above, below, onClose }: EntrantDialogProps) {
  const { name, user, rank, status, results } = standing;
  return (
    <Dialog title={name} onClose={onClose}>
      <Note>
        {asFacts([
          rank !== null && t`Rank ${rank}`,
          status === 'ready' ? rank === null && t`Entered` : t(STATUS_NAMES[status]),
        ])}
      </Note>
      {results.some(Boolean) && (
        <dl className={styles.rounds}>
          {results.map(
            (result, index) =>
              result && (
                <div key={index}>
                  <dt>{asFacts([nameOfRound(view, index + 1), tableName(result.table)])}</dt>
                  <dd>{scoreText(result.score)}</dd>
                </div>
              ),
          )}
        </dl>
      )}
      <Lead ahead={above} behind={standing} />
      <Lead ahead={standing} behind={below} />
      {user !== null && <Link href={userPath(user)} className={styles.profile}>{t`Profile`}</Link>}
      <EntrantTools view={view} standing={standing} />
    </Dialog>
  );
}
