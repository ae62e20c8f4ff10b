import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { useAccount } from '@/api/account/session';
import type { Club, ClubMember } from '@/api/protocol';
import { useList } from '@/api/requests/useList';
import { UserRow } from '@/game/people/UserRow';
import { ConfirmActionDialog } from '@/game/requests/ConfirmButton';
import { PagedList } from '@/game/requests/PagedList';
import { Menu } from '@/ui/Menu';
import { Panel } from '@/ui/Panel';
import { OrganiserTag } from './ClubFacts';
import { ORGANISER_RELOAD_MS, removeMember, setRole } from './requests';

const PAGE_SIZE = 12;

/** What an organiser can do about a member. */
function MemberMenu({ club, member: { user, role } }: { club: number; member: ClubMember }) {
  const isOwn = useAccount()?.user.id === user.id;
  const [asked, setAsked] = useState<'role' | 'remove' | null>(null);
  const { name } = user;
  const close = () => setAsked(null);
  const change =
    role === 'member'
      ? ({ to: 'organiser', icon: 'crown', label: t`Make an organiser` } as const)
      : ({ to: 'member', icon: 'person', label: t`Make a plain member` } as const);
  return (
    <>
      <Menu
        label={t`More about ${name}`}
        items={[
          { label: change.label, icon: change.icon, run: () => setAsked('role') },
          !isOwn && {
            label: t`Remove from the club`,
            icon: 'minus',
            run: () => setAsked('remove'),
          },
        ]}
      />
      {asked === 'role' && (
        <ConfirmActionDialog
          label={change.label}
          question={t`Change the role of ${name}?`}
          act={() => setRole(club, user.id, change.to)}
          onClose={close}
        >
          {t`Organisers invite and remove members, name other organisers, and run the club’s tournaments and leagues. Each of them can delete the club.`}
        </ConfirmActionDialog>
      )}
      {asked === 'remove' && (
        <ConfirmActionDialog
          label={t`Remove from the club`}
          question={t`Remove this member?`}
          act={() => removeMember(club, user.id)}
          onClose={close}
        >
          <Trans>
            <bdi>{name}</bdi> can join again with the club’s link. To prevent that, replace the link
            under “Invite members”.
          </Trans>
        </ConfirmActionDialog>
      )}
    </>
  );
}

export function Members({ club }: { club: Club }) {
  const organises = club.role === 'organiser';
  const list = useList(
    '/clubs/{id}/members',
    { path: { id: club.id } },
    { pageSize: PAGE_SIZE, refetchInterval: organises && ORGANISER_RELOAD_MS },
  );
  return (
    <Panel title={t`Members`}>
      <PagedList list={list} label={t`Members`} empty={null}>
        {(member) => (
          <UserRow key={member.user.id} user={member.user} withFinishRate>
            {member.role === 'organiser' && <OrganiserTag />}
            {organises && <MemberMenu club={club.id} member={member} />}
          </UserRow>
        )}
      </PagedList>
    </Panel>
  );
}
