import { useAccount } from '@/api/account/session';
import type { MatchSummary, UserId } from '@/api/protocol';
import { usePaged } from '@/api/requests/usePaged';
import { ColourBadge } from '@/game/art/pictures';
import { asChange } from '@/game/people/numberFormats';
import { replayPath } from '@/game/routes/routes';
import { ordinalOf } from '@/game/setup/positions';
import { counted } from '@/game/words/words';
import { classes } from '@/ui/classes';
import { asMoment } from '@/ui/dates';
import { Link } from '@/ui/Link';
import { Empty, PagedList } from '@/ui/PagedList';
import { Panel } from '@/ui/Panel';
import { Icon } from '@/ui/Picture';
import styles from './History.module.css';

const PAGE_SIZE = 10;

function Row({ match, user }: { match: MatchSummary; user: UserId }) {
  const own = match.players.find((player) => player.user === user);
  if (!own) return null;
  const { result, rating_change: change } = own;
  const terms = [
    asMoment(match.ended_at),
    counted(result.points, 'point'),
    match.rated && 'Rated',
    !match.public && 'Private',
  ];
  return (
    <li>
      <Link href={replayPath(match.id)} className={styles.row}>
        <span className={classes(styles.place, result.won && styles.won)}>
          {result.won ? 'Won' : result.left ? 'Left' : ordinalOf(result.place - 1)}
        </span>{' '}
        <span className={styles.text}>
          <b>
            <bdi>{match.map_title}</bdi>
          </b>{' '}
          <span className={styles.rivals}>
            <span className="visually-hidden">against </span>
            {match.players.map(
              (player, seat) =>
                player !== own && (
                  <span key={seat}>
                    <ColourBadge colour={player.result.colour} size={14} />{' '}
                    <bdi>{player.name}</bdi>{' '}
                  </span>
                ),
            )}
          </span>
          <small>{terms.filter(Boolean).join(' · ')}</small>
        </span>{' '}
        {change !== null && (
          <b className={change < 0 ? styles.loss : styles.gain}>
            <span className="visually-hidden">Rating </span>
            {asChange(change)}
          </b>
        )}{' '}
        <span className={styles.replay}>
          <span>Replay</span> <Icon name="arrowRight" />
        </span>
      </Link>
    </li>
  );
}

export function History({ user }: { user: UserId }) {
  const list = usePaged<MatchSummary>(`/users/${user}/matches`, PAGE_SIZE);
  const isOwn = useAccount()?.user.id === user;
  const empty = (
    <Empty icon="dice">
      {isOwn
        ? 'Each match that you finish while signed in is kept here, with its replay.'
        : 'No public matches yet.'}
    </Empty>
  );
  return (
    <Panel title="Matches">
      <PagedList list={list} label="Matches" empty={empty}>
        {(match) => <Row key={match.id} match={match} user={user} />}
      </PagedList>
    </Panel>
  );
}
