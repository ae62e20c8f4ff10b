import { t } from '@lingui/core/macro';
import { useAccount } from '@/api/account/session';
import { useList } from '@/api/requests/useList';
import { TournamentList } from '@/game/tournamentList/TournamentList';
import { setQueryField, useQueryField } from '@/ui/history';
import { Panel } from '@/ui/Panel';
import { Empty } from '@/ui/Placeholders';
import { Tabs } from '@/ui/Tabs';
import { useGuestTournaments } from './entry/useGuestTournaments';
import { isOver } from './live/facts';
import styles from './Tournament.module.css';

function Own({ over }: { over: boolean }) {
  const isSignedIn = useAccount() !== null;
  const ofAccount = useList(
    '/tournaments',
    { query: { own: true, over } },
    { enabled: isSignedIn },
  );
  const ofGuest = useGuestTournaments().items?.filter((each) => isOver(each) === over);
  const items = [...(ofGuest ?? []), ...(ofAccount.items ?? [])];
  const title = t`Your tournaments`;
  return (
    items.length > 0 && (
      <Panel title={title}>
        <TournamentList
          list={{
            ...ofAccount,
            items: [...new Map(items.map((each) => [each.id, each])).values()],
          }}
          label={title}
          empty={null}
        />
      </Panel>
    )
  );
}

function Open({ over }: { over: boolean }) {
  const list = useList('/tournaments', { query: { over } });
  const title = t`Open tournaments`;
  const empty = (
    <Empty icon="trophy">
      {over
        ? t`None has been played yet.`
        : t`None is planned. A name and a time are all that one needs.`}
    </Empty>
  );
  return (
    <Panel title={title}>
      <TournamentList list={list} label={title} empty={empty} />
    </Panel>
  );
}

export function TournamentLists() {
  const shown = useQueryField('show');
  const show = (value: string | null) => setQueryField('show', value);
  const over = shown === 'past';
  return (
    <Tabs
      label={t`Which tournaments`}
      names={{ coming: t`Live and upcoming`, past: t`Past` }}
      current={over ? 'past' : 'coming'}
      className={styles.stack}
      onChange={(tab) => show(tab === 'past' ? tab : null)}
    >
      <Own over={over} />
      <Open over={over} />
    </Tabs>
  );
}
