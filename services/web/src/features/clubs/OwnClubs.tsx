import { t } from '@lingui/core/macro';
import type { Club } from '@/api/protocol';
import type { List } from '@/api/requests/useList';
import { PagedList } from '@/game/requests/PagedList';
import { clubPath } from '@/game/routes/clubPaths';
import { Link } from '@/ui/Link';
import { Panel } from '@/ui/Panel';
import { Icon } from '@/ui/Picture';
import { Empty } from '@/ui/Placeholders';
import { ClubBanner } from './ClubBanner';
import { ClubFacts } from './ClubFacts';
import styles from './clubs.module.css';

function ClubRow({ club }: { club: Club }) {
  return (
    <li>
      <Link href={clubPath(club.id)} className={styles.tile}>
        <ClubBanner id={club.id} size={56} />
        <div className={styles.words}>
          <bdi className={styles.name}>{club.name}</bdi> <ClubFacts club={club} />
        </div>
        <Icon name="arrowRight" />
      </Link>
    </li>
  );
}

export function OwnClubs({ list }: { list: List<Club> }) {
  const empty = (
    <Empty icon="banner">
      {t`You are in no club yet. To join one, ask its organisers for their link. Or start your own.`}
    </Empty>
  );
  return (
    <Panel title={t`Your clubs`}>
      <PagedList list={list} label={t`Your clubs`} empty={empty} className={styles.tiles}>
        {(club) => <ClubRow key={club.id} club={club} />}
      </PagedList>
    </Panel>
  );
}
