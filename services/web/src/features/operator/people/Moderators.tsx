import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { request } from '@/api/account/request';
import { useAccount } from '@/api/account/session';
import { useList } from '@/api/requests/useList';
import { UserRow } from '@/game/people/UserRow';
import { ActionButton } from '@/game/requests/ActionButton';
import { PagedList } from '@/game/requests/PagedList';
import { TextField } from '@/ui/fields';
import { Hint } from '@/ui/Hint';
import { Note } from '@/ui/Note';
import { Panel } from '@/ui/Panel';
import { useSearchText } from '@/ui/useDebounced';
import { reloadAfterAct } from '../parts/reload';

const FOUND_PAGE_SIZE = 5;

const changeRole = (method: 'put' | 'delete', id: number) =>
  request(method, '/moderators/{id}', { params: { path: { id } } }).then(reloadAfterAct);

export function Moderators() {
  const [typed, setTyped] = useState('');
  const search = useSearchText(typed);
  const ownId = useAccount()?.user.id;
  const moderators = useList('/moderators', {});
  const found = useList(
    '/users',
    { query: { search } },
    { pageSize: FOUND_PAGE_SIZE, enabled: search !== '' },
  );
  const hasRole = (id: number) => id === ownId || moderators.items?.some((each) => each.id === id);
  return (
    <Panel title={t`Moderators`}>
      <Note>{t`They read reports, and warn, mute and ban. They have no other powers.`}</Note>
      <PagedList list={moderators} label={t`Moderators`} empty={<Hint>{t`There are none.`}</Hint>}>
        {(user) => (
          <UserRow key={user.id} user={user}>
            <ActionButton size="small" act={() => changeRole('delete', user.id)}>
              {t`Remove the role`}
            </ActionButton>
          </UserRow>
        )}
      </PagedList>
      <TextField label={t`Find an account to make a moderator`} value={typed} onChange={setTyped} />
      {typed && search && (
        <PagedList list={found} label={t`Accounts`} empty={<Hint>{t`There are none.`}</Hint>}>
          {(user) => (
            <UserRow key={user.id} user={user}>
              {!hasRole(user.id) && (
                <ActionButton
                  size="small"
                  act={() => changeRole('put', user.id).then(() => setTyped(''))}
                >
                  {t`Make a moderator`}
                </ActionButton>
              )}
            </UserRow>
          )}
        </PagedList>
      )}
    </Panel>
  );
}
