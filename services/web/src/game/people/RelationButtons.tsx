import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import type { User } from '@/api/protocol';
import { ActionButton } from '@/game/requests/ActionButton';
import { ConfirmActionDialog } from '@/game/requests/ConfirmButton';
import { Menu } from '@/ui/Menu';
import { useFriendship } from './contacts';
import { befriend, block, unblock, unfriend, writeTo } from './relations';
import { ReportDialog } from './ReportButton';

/** What is seldom done about a user: parting, blocking and reporting. */
export function RelationMenu({ user, blocked }: { user: User; blocked: boolean }) {
  const [asked, setAsked] = useState<'unfriend' | 'block' | 'report' | null>(null);
  const isFriend = useFriendship(user.id) === 'friends';
  const { name } = user;
  const close = () => setAsked(null);
  return (
    <>
      <Menu
        label={t`More about ${name}`}
        items={[
          isFriend && { label: t`Remove friend`, icon: 'minus', run: () => setAsked('unfriend') },
          !blocked && { label: t`Block`, icon: 'mute', run: () => setAsked('block') },
          { label: t`Report`, icon: 'flag', run: () => setAsked('report') },
        ]}
      />
      {asked === 'unfriend' && (
        <ConfirmActionDialog
          label={t`Remove friend`}
          question={t`Remove this friend?`}
          act={() => unfriend(user.id)}
          onClose={close}
        >
          <Trans>
            You and <bdi>{name}</bdi> can still write to each other.
          </Trans>
        </ConfirmActionDialog>
      )}
      {asked === 'block' && (
        <ConfirmActionDialog
          label={t`Block`}
          question={t`Block this person?`}
          act={() => block(user.id)}
          onClose={close}
        >
          <Trans>
            You and <bdi>{name}</bdi> will not be friends, and cannot write to each other. They
            cannot join a room that you host, and what they write in groups and at a table is hidden
            from you. You can still report what they have written. The queue matches you with them
            only for a rated match.
          </Trans>
        </ConfirmActionDialog>
      )}
      {asked === 'report' && (
        <ReportDialog subject={{ type: 'user', user: user.id }} onClose={close} />
      )}
    </>
  );
}

interface RelationButtonsProps {
  user: User;
  blocked: boolean;
  /** In a list, which has room for the next step alone. */
  brief?: boolean;
}

/** What a signed-in user can do about another. */
export function RelationButtons({ user, blocked, brief }: RelationButtonsProps) {
  const state = useFriendship(user.id);
  const { id } = user;
  const message = (
    <ActionButton icon="chat" act={() => writeTo(id)}>
      {t({ context: 'verb', message: 'Message' })}
    </ActionButton>
  );
  const next = {
    none: (
      <ActionButton tone={brief ? 'plain' : 'primary'} icon="plus" act={() => befriend(id)}>
        {t`Add friend`}
      </ActionButton>
    ),
    sent: <ActionButton act={() => unfriend(id)}>{t`Cancel request`}</ActionButton>,
    received: (
      <>
        <ActionButton tone="primary" act={() => befriend(id)}>
          {brief ? t`Accept` : t`Accept as a friend`}
        </ActionButton>
        <ActionButton act={() => unfriend(id)}>{t`Decline`}</ActionButton>
      </>
    ),
    friends: brief && message,
  }[state ?? 'none'];
  return (
    <>
      {blocked ? <ActionButton act={() => unblock(id)}>{t`Unblock`}</ActionButton> : next}
      {!blocked && !brief && message}
      <RelationMenu user={user} blocked={blocked} />
    </>
  );
}
