import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useAccount } from '@/api/account/session';
import { useList } from '@/api/requests/useList';
import { UserRow } from '@/game/people/UserRow';
import { PagedList } from '@/game/requests/PagedList';
import { Segmented, TextField } from '@/ui/fields';
import { Hint } from '@/ui/Hint';
import { Panel } from '@/ui/Panel';
import { useSearchText } from '@/ui/useDebounced';
import { AccountSanctions } from '../sanctions/AccountSanctions';

const PAGE_SIZE = 5;

export function Accounts() {
  const [typed, setTyped] = useState('');
  const [shown, setShown] = useState<'banned' | 'others'>('others');
  const ownId = useAccount()?.user.id;
  const banned = shown === 'banned';
  const search = useSearchText(typed);
  const users = useList('/users', { query: { search, banned } }, { pageSize: PAGE_SIZE });
  return (
    <Panel title={t`Accounts`}>
      <TextField label={t`Search by name`} value={typed} onChange={setTyped} />
      <Segmented
        label={t`Show`}
        choices={[
          { value: 'others', label: t`Not banned` },
          { value: 'banned', label: t`Banned` },
        ]}
        value={shown}
        onChange={setShown}
      />
      <PagedList list={users} label={t`Accounts`} empty={<Hint>{t`There are none.`}</Hint>}>
        {(user) => (
          <UserRow key={user.id} user={user}>
            {user.id !== ownId && <AccountSanctions compact user={user} banned={banned} />}
          </UserRow>
        )}
      </PagedList>
    </Panel>
  );
}
