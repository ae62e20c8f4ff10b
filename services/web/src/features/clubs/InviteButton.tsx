import { t } from '@lingui/core/macro';
import type { Club } from '@/api/protocol';
import { ConfirmButton } from '@/game/requests/ConfirmButton';
import { clubPath } from '@/game/routes/clubPaths';
import { ShareButton } from '@/game/sharing/ShareButton';
import { withQuery } from '@/ui/history';
import { Note } from '@/ui/Note';
import styles from './clubs.module.css';
import { renewJoinCode } from './requests';
import { memberCount } from './words';

export function InviteButton({ club }: { club: Club }) {
  const footer = (
    <div className={styles.underLink}>
      <b role="status">{memberCount(club.member_count)}</b>
      <ConfirmButton
        icon="refresh"
        label={t`Replace the link`}
        question={t`Replace the link to join?`}
        act={() => renewJoinCode(club.id)}
      >
        {t`The present link and its QR code will stop working. Members stay members.`}
      </ConfirmButton>
    </div>
  );
  return (
    <ShareButton
      path={withQuery(clubPath(club.id), { code: club.join_code })}
      title={t`Invite members`}
      label={t`Invite members`}
      tone="primary"
      footer={footer}
    >
      <Note>{t`Anybody who has this link can join the club with their account.`}</Note>
    </ShareButton>
  );
}
