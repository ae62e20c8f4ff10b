import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { TournamentSummary } from '@/api/protocol';
import type { List } from '@/api/requests/useList';
import { ModePicture } from '@/game/modePictures/ModePicture';
import { roomModeName } from '@/game/modes/roomModes';
import { PagedList } from '@/game/requests/PagedList';
import { tournamentPath } from '@/game/routes/tournamentPaths';
import { asStartTime, entrantCount } from '@/game/tournaments/words';
import { asFacts } from '@/ui/language/formats';
import { Link } from '@/ui/Link';
import { Icon } from '@/ui/Picture';
import { StateTag } from './StateTag';
import styles from './TournamentList.module.css';

function TournamentRow({ tournament }: { tournament: TournamentSummary }) {
  const { id, name, state, starts_at, access, club, modes, real_boards, winner } = tournament;
  const facts = [
    ...modes.map(roomModeName),
    entrantCount(tournament.entrant_count),
    real_boards && t`Real boards`,
    access === 'invitation' && t`By invitation`,
  ];
  return (
    <li>
      <Link href={tournamentPath(id)} className={styles.row}>
        <ModePicture mode={modes[0] ?? 'classic'} className={styles.picture} />
        <span className={styles.words}>
          <bdi className={styles.name}>{name}</bdi>{' '}
          <span className={styles.facts}>
            {club && (
              <>
                <bdi>{club.name}</bdi> ·{' '}
              </>
            )}
            {asFacts(facts)}
          </span>
        </span>{' '}
        <span className={styles.state}>
          <b>{asStartTime(starts_at)}</b>{' '}
          {winner === null ? (
            <StateTag state={state} />
          ) : (
            <span className={styles.winner}>
              <Icon name="trophy" size={16} label={t`Winner`} /> <bdi>{winner}</bdi>
            </span>
          )}
        </span>
      </Link>
    </li>
  );
}

interface TournamentListProps {
  list: List<TournamentSummary>;
  label: string;
  empty: ReactNode;
}

/** Each row leads to its tournament. */
export function TournamentList(props: TournamentListProps) {
  return (
    <PagedList {...props} className={styles.rows}>
      {(tournament) => <TournamentRow key={tournament.id} tournament={tournament} />}
    </PagedList>
  );
}
