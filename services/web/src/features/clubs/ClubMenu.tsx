import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useAccount } from '@/api/account/session';
import type { Club } from '@/api/protocol';
import { ConfirmActionDialog } from '@/game/account/ConfirmButton';
import { CLUBS_PATH } from '@/game/routes/routes';
import { navigate } from '@/ui/history';
import { Menu } from '@/ui/Menu';
import { ClubDialog } from './ClubDialog';
import { deleteClub, removeMember } from './requests';

const goToClubs = () => navigate(CLUBS_PATH);

/** What a member seldom does: leaving, and for an organiser, editing and deleting. */
export function ClubMenu({ club }: { club: Club }) {
  const me = useAccount()?.user.id;
  const [asked, setAsked] = useState<'edit' | 'leave' | 'delete' | null>(null);
  const organises = club.role === 'organiser';
  const close = () => setAsked(null);
  return (
    <>
      <Menu
        label={t`More about the club`}
        items={[
          organises && { label: t`Edit the club`, icon: 'pencil', run: () => setAsked('edit') },
          { label: t`Leave the club`, icon: 'leave', run: () => setAsked('leave') },
          organises && { label: t`Delete the club`, icon: 'trash', run: () => setAsked('delete') },
        ]}
      />
      {asked === 'edit' && <ClubDialog club={club} onClose={close} />}
      {asked === 'leave' && me !== undefined && (
        <ConfirmActionDialog
          label={t`Leave the club`}
          question={t`Leave this club?`}
          act={() => removeMember(club.id, me).then(goToClubs)}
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
          {t`Its list of members and its league tables go with it, for everybody. This cannot be undone.`}
        </ConfirmActionDialog>
      )}
    </>
  );
}
