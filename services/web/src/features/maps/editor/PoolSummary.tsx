import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { terrainName } from '@/game/words/words';
import { Button } from '@/ui/Button';
import { Hint } from '@/ui/Hint';
import { PoolDialog, UsualMixButton, type PoolProps } from './PoolDialog';
import { poolsOf } from './pools';
import styles from './pools.module.css';
import { PoolTally } from './PoolTally';

/** The counts of a region's pools, or of the mist's, which follow the painting. */
export function PoolSummary({ draft, owner }: PoolProps) {
  const [editing, setEditing] = useState(false);
  const { terrain, numbers } = poolsOf(draft.file, owner);
  if (terrain.wanted === 0) {
    return (
      <Hint>
        {owner === 'mist'
          ? t`Paint some mist, and then choose what lies under it.`
          : t`Paint some land with this region, and then choose its pools.`}
      </Hint>
    );
  }
  return (
    <div role="group" aria-label={t`Pools`} className={styles.summary}>
      <PoolTally label={t`Terrain`} pool={terrain} nameOf={terrainName} />
      <PoolTally label={t`Numbers`} pool={numbers} nameOf={String} />
      <div className={styles.buttons}>
        <Button onClick={() => setEditing(true)}>{t`Edit the pools`}</Button>
        <UsualMixButton draft={draft} owner={owner} />
      </div>
      {editing && <PoolDialog draft={draft} owner={owner} onClose={() => setEditing(false)} />}
    </div>
  );
}
