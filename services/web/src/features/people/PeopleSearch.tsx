import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Status } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { useList } from '@/api/requests/useList';
import { STATUS_NAMES } from '@/game/people/words';
import { PagedList } from '@/game/requests/PagedList';
import { choicesOf } from '@/game/words/words';
import { Segmented, TextField } from '@/ui/fields';
import { Panel } from '@/ui/Panel';
import { Empty } from '@/ui/Placeholders';
import { useSearchText } from '@/ui/useDebounced';
import { PersonRow } from './PersonRow';

const statusChoices = () => [{ value: undefined, label: t`Any` }, ...choicesOf(STATUS_NAMES)];

export function PeopleSearch() {
  const [search, setSearch] = useState('');
  const [status, setStatus] = useState<Status>();
  const found = useList('/users', { query: { search: useSearchText(search), status } });
  const limits = useLimits();
  return (
    <Panel title={t`Find people`}>
      <TextField
        label={t`Search by name`}
        hideLabel
        placeholder={t`Search by name`}
        maxLength={limits?.search_chars}
        spellCheck={false}
        value={search}
        onChange={setSearch}
      />
      <Segmented<Status | undefined>
        label={t`Status`}
        choices={statusChoices()}
        value={status}
        onChange={setStatus}
      />
      <PagedList
        list={found}
        label={t`People found`}
        empty={
          <Empty icon="search">
            {search || status ? t`Nobody fits that search.` : t`Nobody has an account here yet.`}
          </Empty>
        }
      >
        {(user) => <PersonRow key={user.id} user={user} />}
      </PagedList>
    </Panel>
  );
}
