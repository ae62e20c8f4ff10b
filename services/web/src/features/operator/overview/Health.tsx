import type { MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import type { NodeHealth, NodeState, Overview, Role, StoreHealth } from '@/api/protocol';
import { Panel } from '@/ui/Panel';
import { Problem } from '@/ui/Problem';
import { Tag } from '@/ui/Tag';
import shared from '../parts/operator.module.css';
import { asDayAndTime } from '../parts/times';
import styles from './overview.module.css';

const ROLES: Record<Role, MessageDescriptor> = {
  gateway: msg`Gateway`,
  room_node: msg`Room node`,
  matchmaker: msg`Matchmaker`,
};

const STATES = {
  ready: { tone: 'good', name: msg({ context: 'a node', message: 'Ready' }) },
  full: { tone: 'gold', name: msg({ context: 'a node', message: 'Full' }) },
  draining: { tone: 'gold', name: msg({ context: 'a node', message: 'Draining' }) },
  lost: { tone: 'live', name: msg({ context: 'a node', message: 'Lost' }) },
} as const satisfies Record<NodeState, object>;

const STORE_FAULTS: Record<Exclude<StoreHealth, 'normal'>, MessageDescriptor> = {
  nearly_full: msg`The store of rooms is nearly full.`,
  unwritable: msg`The store of rooms cannot be written to.`,
  unreachable: msg`The store of rooms cannot be reached.`,
};

function loadOf({ role, state, load }: NodeHealth): string | undefined {
  if (state === 'lost' || role === 'matchmaker') return undefined;
  return role === 'gateway'
    ? plural(load, { one: '# socket', other: '# sockets' })
    : plural(load, { one: '# room', other: '# rooms' });
}

/** How the store and each node are. */
export function Health({ nodes, store }: Pick<Overview, 'nodes' | 'store'>) {
  return (
    <Panel
      title={t`Nodes`}
      aside={store === 'normal' && <Tag tone="good">{t`The store is healthy`}</Tag>}
    >
      {store !== 'normal' && <Problem>{t(STORE_FAULTS[store])}</Problem>}
      <ul className={shared.ruled}>
        {nodes.map((node) => (
          <li key={`${node.role} ${node.id}`} className={styles.node}>
            <b>{t(ROLES[node.role])}</b>
            <Tag tone={STATES[node.state].tone}>{t(STATES[node.state].name)}</Tag>
            <span className={styles.place}>
              <code>{node.host}</code> <code>{node.id}</code>
            </span>
            <span>{loadOf(node)}</span>
            <span className={styles.since}>
              {node.since !== null && t`Since ${{ time: asDayAndTime(node.since) }}`}
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
