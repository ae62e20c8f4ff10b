import { t } from '@lingui/core/macro';
import type { ComponentType } from 'react';
import { CopyWatchLink } from '@/game/room/CopyWatchLink';
import { roomPath } from '@/game/routes/routes';
import { ShareButton } from '@/game/sharing/ShareButton';
import { CopyLink } from '@/ui/CopyLink';
import styles from './Invite.module.css';
import { SpectatorsSwitch } from './options/SpectatorsSwitch';
import type { SettingsForm } from './options/useSettings';

export interface InviteProps {
  code: string;
  form: SettingsForm;
  InviteFriend: ComponentType<{ code: string; className?: string }>;
}

export function Invite({ code, form, InviteFriend }: InviteProps) {
  return (
    <div className={styles.invite}>
      <output aria-label={t`Room code`} className={styles.code}>
        {code}
      </output>
      <CopyLink
        path={roomPath(code)}
        label={t`Copy invite link`}
        tone="primary"
        className={styles.copy}
      />
      <ShareButton
        path={roomPath(code)}
        title={t`Share the room`}
        footer={
          <>
            {!form.disabled && <SpectatorsSwitch {...form} />}
            <CopyWatchLink tone="quiet" />
          </>
        }
      />
      <InviteFriend code={code} className={styles.copy} />
    </div>
  );
}
