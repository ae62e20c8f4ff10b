import { t } from '@lingui/core/macro';
import type { TournamentView } from '@/api/protocol';
import { ModePicture } from '@/game/modePictures/ModePicture';
import { roomModeName } from '@/game/modes/roomModes';
import { clubPath } from '@/game/routes/clubPaths';
import { projectorPath, tournamentPath } from '@/game/routes/tournamentPaths';
import { ShareButton } from '@/game/sharing/ShareButton';
import { asStartTime, entrantCount } from '@/game/tournaments/words';
import { Button } from '@/ui/Button';
import { download } from '@/ui/download';
import { navigate } from '@/ui/history';
import { asFacts } from '@/ui/language/formats';
import { Link } from '@/ui/Link';
import { Note } from '@/ui/Note';
import { useTitle } from '@/ui/page/useTitle';
import { useJoinCode } from '../live/useJoinCode';
import { LinkNote } from './LinkNote';
import styles from './overview.module.css';

export function Heading({ view }: { view: TournamentView }) {
  const { id, settings, modes, club, league } = view;
  const joinCode = useJoinCode(view);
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
        <ShareButton path={tournamentPath(id, joinCode)} title={t`Share the tournament`}>
          <LinkNote view={view} />
        </ShareButton>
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
    </div>
  );
}
