import { useState } from 'react';
import { withQuery } from '@/api/account/api';
import { useReloadOn } from '@/api/account/notices';
import type { User } from '@/api/protocol';
import { usePaged } from '@/api/requests/usePaged';
import { UserRow } from '@/game/people/UserRow';
import { Hint, Segmented, TextField } from '@/ui/fields';
import { PagedList } from '@/ui/PagedList';
import { Panel } from '@/ui/Panel';
import { useSearchText } from '@/ui/useDebounced';
import { BanButton } from './BanButton';

const PAGE_SIZE = 5;

export function Accounts() {
  const [typed, setTyped] = useState('');
  const [shown, setShown] = useState<'banned' | 'others'>('banned');
  const banned = shown === 'banned';
  const search = useSearchText(typed);
  const users = usePaged<User>(withQuery('/users', { search, banned }), PAGE_SIZE);
  useReloadOn(['bans_changed'], users.reload);
  return (
    <Panel title="Accounts">
      <TextField label="Search by name" value={typed} onChange={setTyped} />
      <Segmented
        label="Show"
        choices={[
          { value: 'banned', label: 'Banned' },
          { value: 'others', label: 'Others' },
        ]}
        value={shown}
        onChange={setShown}
      />
      <PagedList list={users} label="Accounts" empty={<Hint>There are none.</Hint>}>
        {(user) => (
          <UserRow key={user.id} user={user}>
            <BanButton user={user} banned={banned} />
          </UserRow>
        )}
      </PagedList>
    </Panel>
  );
}
