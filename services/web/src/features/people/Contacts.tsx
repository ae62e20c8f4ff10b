import { t } from '@lingui/core/macro';
import { useAccount } from '@/api/account/session';
import type { User } from '@/api/protocol';
import { type List } from '@/api/requests/useList';
import { useBlocks, useFriends } from '@/game/people/contacts';
import { PagedList } from '@/game/requests/PagedList';
import { PEOPLE_PATH, signInPath } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { Column } from '@/ui/Columns';
import { navigate } from '@/ui/history';
import { Panel } from '@/ui/Panel';
import { Empty } from '@/ui/Placeholders';
import { PersonRow } from './PersonRow';

function ListIfAny({ title, list }: { title: string; list: List<User> }) {
  if (!list.items?.length) return null;
  return (
    <Panel title={title}>
      <PagedList list={list} label={title} empty={null}>
        {(user) => <PersonRow key={user.id} user={user} />}
      </PagedList>
    </Panel>
  );
}

export function Contacts() {
  const me = useAccount()?.user.id;
  const [received, friends, sent] = [
    useFriends('received'),
    useFriends('friends'),
    useFriends('sent'),
  ];
  const blocks = useBlocks();

  return (
    <Column>
      <ListIfAny title={t`Asking to be friends`} list={received} />
      <Panel title={t`Friends`}>
        {me === undefined ? (
          <Empty icon="people">
            <p>
              {t`With an account you can see when friends are here, write to them, and invite them to a room.`}
            </p>
            <Button tone="primary" onClick={() => navigate(signInPath(PEOPLE_PATH))}>
              {t`Sign in or register`}
            </Button>
          </Empty>
        ) : (
          <PagedList
            list={friends}
            label={t`Friends`}
            empty={
              <Empty icon="people">
                {t`No friends here yet. Find somebody by name, and add them.`}
              </Empty>
            }
          >
            {(user) => <PersonRow key={user.id} user={user} />}
          </PagedList>
        )}
      </Panel>
      <ListIfAny title={t`Requests you sent`} list={sent} />
      <ListIfAny title={t`Blocked`} list={blocks} />
    </Column>
  );
}
