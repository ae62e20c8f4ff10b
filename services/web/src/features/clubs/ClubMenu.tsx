import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useAccount } from '@/api/account/session';
import type { Club } from '@/api/protocol';
import { ConfirmActionDialog } from '@/game/requests/ConfirmButton';
import { CLUBS_PATH } from '@/game/routes/routes';
import { navigate } from '@/ui/history';
import { Menu } from '@/ui/Menu';
import { ClubDialog } from './ClubDialog';
import { deleteClub, removeMember } from './requests';

const goToClubs = () => navigate(CLUBS_PATH);

/** What is seldom done: a member leaves, and an organiser or an operator edits and deletes. */
export function ClubMenu({ club }: { club: Club }) {
  const account = useAccount();
  const [asked, setAsked] = useState<'edit' | 'leave' | 'delete' | null>(null);
  const mayChange = club.role === 'organiser' || !!account?.operator;
  const close = () => setAsked(null);
  if (!account || (!club.role && !mayChange)) return null;
  return (
    <>
      <Menu
        label={t`More about the club`}
        items={[
          mayChange && { label: t`Edit the club`, icon: 'pencil', run: () => setAsked('edit') },
          !!club.role && { label: t`Leave the club`, icon: 'leave', run: () => setAsked('leave') },
          mayChange && { label: t`Delete the club`, icon: 'trash', run: () => setAsked('delete') },
        ]}
      />
      {asked === 'edit' && <ClubDialog club={club} onClose={close} />}
      {asked === 'leave' && (
        <ConfirmActionDialog
          label={t`Leave the club`}
          question={t`Leave this club?`}
          act={() => removeMember(club.id, account.user.id).then(goToClubs)}
          onClose={close}
        >
          {t`Your results stay in its leagues. To come back, you will need its link.`}
        </ConfirmActionDialog>
      )}
      {asked === 'delete' && (
        <ConfirmActionDialog
          label={t`Delete the club`}
          question={t`Delete this club?`}
          act={() => deleteClub(club.id).then(goToClubs)}
          onClose={close}
        >
          {t`Its list of members and its league tables go with it, for everybody and for good. Its tournaments stay.`}
        </ConfirmActionDialog>
      )}
    </>
  );
}
