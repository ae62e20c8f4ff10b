import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { TournamentView } from '@/api/protocol';
import { ModePicture } from '@/game/gallery/ModePicture';
import { roomModeName } from '@/game/modes/roomModes';
import { clubPath } from '@/game/routes/clubPaths';
import { ScannableLink } from '@/game/sharing/ScannableLink';
import { projectorPath, tournamentPath } from '@/game/tournaments/paths';
import { asStartTime, entrantCount } from '@/game/tournaments/words';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { download } from '@/ui/download';
import { navigate } from '@/ui/history';
import { asFacts } from '@/ui/language/formats';
import { Link } from '@/ui/Link';
import { Note } from '@/ui/Note';
import { useTitle } from '@/ui/page/useTitle';
import { useJoinCode } from '../live/useJoinCode';
import styles from './overview.module.css';

export function Heading({ view }: { view: TournamentView }) {
  const { id, settings, modes, club, league } = view;
  const joinCode = useJoinCode(view);
  const [isSharing, setSharing] = useState(false);
  useTitle(settings.name);
  return (
    <div className={styles.heading}>
      <ModePicture mode={modes[0] ?? 'classic'} className={styles.picture} />
      <div className={styles.words}>
        <h1 dir="auto">{settings.name}</h1>
        <Note>
          {club && (
            <>
              <Link href={clubPath(club.id, league?.id)}>{asFacts([club.name, league?.name])}</Link>
              {' · '}
            </>
          )}
          {asFacts([
            asStartTime(settings.starts_at),
            ...modes.map(roomModeName),
            entrantCount(view.entrant_count),
          ])}
        </Note>
      </div>
      <div className={styles.buttons}>
        <Button
          icon="link"
          aria-haspopup="dialog"
          onClick={() => setSharing(true)}
        >{t`Share`}</Button>
        <Button
          icon="tv"
          onClick={() => navigate(projectorPath(id, joinCode))}
        >{t`Projector`}</Button>
        {view.rounds.length > 0 && (
          <Button
            icon="download"
            aria-label={t`Download the results as CSV`}
            onClick={() =>
              download(`/api/v1/tournaments/${id}/results.csv`, `${settings.name}.csv`)
            }
          >
            {t`CSV`}
          </Button>
        )}
      </div>
      {isSharing && (
        <Dialog title={t`Share the tournament`} onClose={() => setSharing(false)}>
          <ScannableLink path={tournamentPath(id, joinCode)} />
          {joinCode && <Note>{t`Anybody who has this link can enter.`}</Note>}
        </Dialog>
      )}
    </div>
  );
}
