import { useReloadOn } from '@/api/account/notices';
import { useAccount } from '@/api/account/session';
import type { Profile } from '@/api/protocol';
import { useLoaded } from '@/api/requests/useLoaded';
import { BanButton } from '@/features/operator/BanButton';
import { Achievements } from '@/features/profile/Achievements';
import { History } from '@/features/profile/History';
import { UnloadedPage } from '@/game/account/pageGuards';
import { Avatar } from '@/game/people/Avatar';
import { useFriendship } from '@/game/people/contacts';
import { asMean, asShare } from '@/game/people/numberFormats';
import { asRating, ratingNote } from '@/game/people/rating';
import { RelationButtons } from '@/game/people/RelationButtons';
import { useBlocks } from '@/game/people/relations';
import { Tag } from '@/game/people/UserLink';
import { useShownStatus } from '@/game/people/useShownStatus';
import { STATUS_NAMES } from '@/game/people/words';
import { ACCOUNT_PATH, signInPath, userPath } from '@/game/routes/routes';
import { counted } from '@/game/words/words';
import { Button } from '@/ui/Button';
import { asMonth } from '@/ui/dates';
import { navigate } from '@/ui/history';
import { Page } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import styles from './ProfilePage.module.css';

function Buttons({ profile }: { profile: Profile }) {
  const { user } = profile;
  const account = useAccount();
  const blocks = useBlocks();
  if (!account) {
    return (
      <Button onClick={() => navigate(signInPath(userPath(user.id)))}>
        Sign in to add or write
      </Button>
    );
  }
  if (account.user.id === user.id) {
    return (
      <Button icon="sliders" onClick={() => navigate(ACCOUNT_PATH)}>
        Settings
      </Button>
    );
  }
  return (
    <>
      {account.operator && <BanButton user={user} banned={profile.banned} />}
      <RelationButtons
        user={user}
        blocked={blocks.items?.some(({ id }) => id === user.id) ?? false}
      />
    </>
  );
}

function Figures({ profile: { user, statistics } }: { profile: Profile }) {
  const { matches, wins, finished, rated_matches, points } = statistics;
  const figures = [
    ['Rating', asRating(user), ratingNote(user, rated_matches)],
    ['Won', asShare(wins, matches), `${wins} of ${counted(matches, 'match', 'matches')}`],
    ['Finished', asShare(finished, matches), `${matches - finished} left early`],
    ['Points a match', asMean(points, matches), `${points} in all`],
  ];
  return (
    <dl className={styles.figures}>
      {figures.map(([name, figure, note]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <b>{figure}</b> {note}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function ProfilePage({ id }: { id: number }) {
  const loaded = useLoaded<Profile>(`/users/${id}`);
  const profile = loaded.value;
  const status = useShownStatus(profile?.user) ?? 'offline';
  const isFriend = useFriendship(id) === 'friends';
  useReloadOn(['friends_changed', 'bans_changed'], loaded.reload);
  useTitle(profile?.user.name ?? 'Profile');
  if (!profile) return <UnloadedPage {...loaded} missing="There is no such user" />;

  const { user } = profile;
  return (
    <Page narrow>
      <div className={styles.card}>
        <div className={styles.top}>
          <div className={styles.who}>
            <Avatar user={user} size={88} withStatus />
            <div>
              <h1>
                <bdi>{user.name}</bdi>
              </h1>
              <p>
                {user.bot && <Tag>Bot</Tag>} {isFriend && <Tag>Friend</Tag>}{' '}
                {profile.banned ? (
                  <b className={styles.banned}>Banned</b>
                ) : (
                  <b>{STATUS_NAMES[status]}</b>
                )}{' '}
                <span>Here since {asMonth(profile.created_at)}</span>
              </p>
            </div>
          </div>
          <div className={styles.buttons}>
            <Buttons profile={profile} />
          </div>
        </div>
        <Figures profile={profile} />
      </div>
      <div className={styles.columns}>
        <History user={id} />
        <Achievements earned={profile.achievements} />
      </div>
    </Page>
  );
}
