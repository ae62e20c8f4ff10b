import { useState } from 'react';
import { withQuery } from '@/api/account/api';
import { useReloadOn } from '@/api/account/notices';
import { useAccount } from '@/api/account/session';
import type { Status, User } from '@/api/protocol';
import { usePaged, type Paged } from '@/api/requests/usePaged';
import { UnloadedPage } from '@/game/account/pageGuards';
import { useFriends } from '@/game/people/contacts';
import { RelationButtons } from '@/game/people/RelationButtons';
import { useBlocks } from '@/game/people/relations';
import { UserRow } from '@/game/people/UserRow';
import { STATUS_NAMES } from '@/game/people/words';
import { PEOPLE_PATH, signInPath } from '@/game/routes/routes';
import { choicesOf } from '@/game/words/words';
import { Button } from '@/ui/Button';
import { Column, Columns } from '@/ui/Columns';
import { Segmented, TextField } from '@/ui/fields';
import { navigate } from '@/ui/history';
import { Page } from '@/ui/page/Page';
import { PageTitle } from '@/ui/page/PageTitle';
import { Empty, PagedList } from '@/ui/PagedList';
import { Panel } from '@/ui/Panel';
import { useSearchText } from '@/ui/useDebounced';

const SEARCH_LENGTH_MAX = 64;
const STATUS_CHOICES = [
  { value: undefined, label: 'Any' },
  // Five choices must fit a phone.
  ...choicesOf({ ...STATUS_NAMES, do_not_disturb: 'Busy' }),
];

export function PeoplePage() {
  const me = useAccount()?.user.id;
  const [search, setSearch] = useState('');
  const [status, setStatus] = useState<Status>();
  const found = usePaged<User>(withQuery('/users', { search: useSearchText(search), status }));
  const [received, friends, sent] = [
    useFriends('received'),
    useFriends('friends'),
    useFriends('sent'),
  ];
  const blocks = useBlocks();
  useReloadOn(['friends_changed'], found.reload);
  if (found.refusal?.code === 'no_archive') return <UnloadedPage {...found} />;

  const row = (user: User) => (
    <UserRow key={user.id} user={user}>
      {me !== undefined && me !== user.id && (
        <RelationButtons
          brief
          user={user}
          blocked={blocks.items?.some(({ id }) => id === user.id) ?? false}
        />
      )}
    </UserRow>
  );
  const ifAny = (title: string, list: Paged<User>) =>
    !!list.items?.length && (
      <Panel title={title}>
        <PagedList list={list} label={title} empty={null}>
          {row}
        </PagedList>
      </Panel>
    );

  return (
    <Page narrow>
      <PageTitle title="People" />
      <Columns>
        <Column>
          {ifAny('Asking to be friends', received)}
          <Panel title="Friends">
            {me === undefined ? (
              <Empty icon="people">
                <p>
                  With an account you can see when friends are here, write to them, and invite them
                  to a table.
                </p>
                <Button tone="primary" onClick={() => navigate(signInPath(PEOPLE_PATH))}>
                  Sign in or register
                </Button>
              </Empty>
            ) : (
              <PagedList
                list={friends}
                label="Friends"
                empty={
                  <Empty icon="people">
                    No friends here yet. Find somebody by name, and add them.
                  </Empty>
                }
              >
                {row}
              </PagedList>
            )}
          </Panel>
          {ifAny('Requests you sent', sent)}
          {ifAny('Blocked', blocks)}
        </Column>
        <Panel title="Find people">
          <TextField
            label="Search by name"
            hideLabel
            placeholder="Search by name"
            maxLength={SEARCH_LENGTH_MAX}
            spellCheck={false}
            value={search}
            onChange={setSearch}
          />
          <Segmented<Status | undefined>
            label="Status"
            choices={STATUS_CHOICES}
            value={status}
            onChange={setStatus}
          />
          <PagedList
            list={found}
            label="People found"
            empty={
              <Empty icon="search">
                {search || status ? 'Nobody fits that search.' : 'Nobody has an account here yet.'}
              </Empty>
            }
          >
            {row}
          </PagedList>
        </Panel>
      </Columns>
    </Page>
  );
}
