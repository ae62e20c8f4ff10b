import { t } from '@lingui/core/macro';
import { useAccount } from '@/api/account/session';
import type { UserId } from '@/api/protocol';
import { useList } from '@/api/requests/useList';
import { PagedList } from '@/game/requests/PagedList';
import { Panel } from '@/ui/Panel';
import { Empty } from '@/ui/Placeholders';
import { HistoryRow } from './HistoryRow';

const PAGE_SIZE = 10;

export function History({ user }: { user: UserId }) {
  const list = useList('/users/{id}/matches', { path: { id: user } }, { pageSize: PAGE_SIZE });
  const isOwn = useAccount()?.user.id === user;
  const empty = (
    <Empty icon="dice">
      {isOwn
        ? t`Each match that you finish while signed in is kept here, with its replay.`
        : t`No public matches yet.`}
    </Empty>
  );
  return (
    <Panel title={t`Matches`}>
      <PagedList list={list} label={t`Matches`} empty={empty}>
        {(match) => <HistoryRow key={match.id} match={match} user={user} />}
      </PagedList>
    </Panel>
  );
}
