import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useAccount } from '@/api/account/session';
import type { Mode, Profile } from '@/api/protocol';
import { ModeChoice } from '@/game/modes/ModeChoice';
import { asParameter } from '@/game/modes/modes';
import { Avatar } from '@/game/people/Avatar';
import { useBlocks, useFriendship } from '@/game/people/contacts';
import { FinishRateTag } from '@/game/people/FinishRateTag';
import { RelationButtons } from '@/game/people/RelationButtons';
import { ReportButton } from '@/game/people/ReportButton';
import { useShownStatus } from '@/game/people/useShownStatus';
import { statusName } from '@/game/people/words';
import { ACCOUNT_PATH, signInPath, userPath } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { asMonth } from '@/ui/dates';
import { navigate, withQuery } from '@/ui/history';
import { Tag } from '@/ui/Tag';
import styles from './profile.module.css';
import { ProfileFigures } from './ProfileFigures';

interface ProfileCardProps {
  profile: Profile;
  /** Whose rating and figures are shown. */
  mode: Mode;
  /** Shown to an operator or a moderator, on the profiles of others. */
  operatorTools: ReactNode;
}

function Buttons({ profile, operatorTools }: Omit<ProfileCardProps, 'mode'>) {
  const { user } = profile;
  const account = useAccount();
  const blocks = useBlocks();
  if (!account) {
    return (
      <>
        <Button onClick={() => navigate(signInPath(userPath(user.id)))}>
          {t`Sign in to add or write`}
        </Button>
        <ReportButton subject={{ type: 'user', user: user.id }} />
      </>
    );
  }
  if (account.user.id === user.id) {
    return (
      <Button icon="sliders" onClick={() => navigate(ACCOUNT_PATH)}>
        {t`Settings`}
      </Button>
    );
  }
  return (
    <>
      {(account.operator || account.moderator) && operatorTools}
      <RelationButtons
        user={user}
        blocked={blocks.items?.some(({ id }) => id === user.id) ?? false}
      />
    </>
  );
}

export function ProfileCard({ profile, mode, operatorTools }: ProfileCardProps) {
  const { user } = profile;
  const status = useShownStatus(user) ?? 'offline';
  const isFriend = useFriendship(user.id) === 'friends';
  const show = (chosen: Mode) =>
    navigate(withQuery(userPath(user.id), { mode: asParameter(chosen) }), {
      replace: true,
      keepScroll: true,
    });
  return (
    <div className={styles.card}>
      <div className={styles.top}>
        <div className={styles.who}>
          <Avatar user={user} size={88} withStatus />
          <div>
            <h1>
              <bdi>{user.name}</bdi>
            </h1>
            <p>
              {user.bot && <Tag>{t`Bot`}</Tag>} {isFriend && <Tag>{t`Friend`}</Tag>}{' '}
              {profile.banned ? (
                <b className={styles.banned}>{t`Banned`}</b>
              ) : (
                <b>{statusName(status)}</b>
              )}{' '}
              <span>{t`Here since ${{ month: asMonth(profile.created_at) }}`}</span>
            </p>
            {user.finish_rate && (
              <p>
                <FinishRateTag rate={user.finish_rate} explained />
              </p>
            )}
          </div>
        </div>
        <div className={styles.buttons}>
          <Buttons profile={profile} operatorTools={operatorTools} />
        </div>
      </div>
      <div className={styles.modes}>
        <ModeChoice value={mode} onChange={show} />
      </div>
      <ProfileFigures profile={profile} mode={mode} />
    </div>
  );
}
