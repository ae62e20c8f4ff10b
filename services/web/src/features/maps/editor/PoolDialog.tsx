import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { terrainName } from '@/game/words/words';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Stepper } from '@/ui/fields';
import { Hint } from '@/ui/Hint';
import { Ground, Swatch, Token } from './pictures';
import {
  countIn,
  LAND_TERRAIN,
  poolsOf,
  TOKENS,
  withNumberPool,
  withTerrainPool,
  withUsualMix,
  type Pool,
  type PoolOwner,
} from './pools';
import styles from './pools.module.css';
import { PoolTally } from './PoolTally';
import { regionTitle } from './regions';
import type { MapDraft } from './useMapDraft';
import { without } from './usualMix';

export interface PoolProps {
  draft: MapDraft;
  owner: PoolOwner;
}

export function UsualMixButton({ draft: { file, edit }, owner }: PoolProps) {
  const isUsual = Object.values(poolsOf(file, owner)).every(({ isOwn }) => !isOwn);
  // Not `disabled`, which would take the focus from whoever has just pressed it.
  return (
    <Button
      aria-disabled={isUsual}
      onClick={() => !isUsual && edit((before) => withUsualMix(before, owner))}
    >
      {t`Usual mix`}
    </Button>
  );
}

interface PoolCountsProps<T> {
  label: string;
  pool: Pool<T>;
  kinds: T[];
  nameOf: (kind: T) => string;
  pictureOf: (kind: T) => ReactNode;
  onChange: (items: T[]) => void;
}

function PoolCounts<T>({ label, pool, kinds, nameOf, pictureOf, onChange }: PoolCountsProps<T>) {
  const { items } = pool;
  return (
    <section aria-label={label}>
      <div className={styles.heading}>
        <PoolTally label={label} pool={pool} nameOf={nameOf} />
      </div>
      {kinds.map((kind) => {
        const [count, fixed] = [countIn(items, kind), countIn(pool.fixed, kind)];
        return (
          <Stepper
            key={nameOf(kind)}
            label={nameOf(kind)}
            hint={fixed > 0 ? plural(fixed, { other: '# painted on the map' }) : undefined}
            picture={pictureOf(kind)}
            value={count}
            // A pool with nothing in it would stand for the usual mix.
            min={items.length === 1 ? count : fixed}
            onChange={(next) => onChange(next > count ? [...items, kind] : without(items, [kind]))}
          />
        );
      })}
    </section>
  );
}

export function PoolDialog({ draft, owner, onClose }: PoolProps & { onClose: () => void }) {
  const { terrain, numbers } = poolsOf(draft.file, owner);
  const isMist = owner === 'mist';
  return (
    <Dialog
      title={isMist ? t`Under the mist` : t`Pools of “${{ name: regionTitle(owner.region) }}”`}
      wide
      onClose={onClose}
    >
      <Hint>
        {isMist
          ? t`Each hex is drawn from these when it is revealed. Sea and desert take no token.`
          : t`The pools cover the whole region, with what is painted on it. A desert takes no token.`}
      </Hint>
      <div className={styles.columns}>
        <PoolCounts
          label={t`Terrain`}
          pool={terrain}
          kinds={isMist ? [...LAND_TERRAIN, 'sea'] : LAND_TERRAIN}
          nameOf={terrainName}
          pictureOf={(kind) => (
            <Swatch size={32}>
              <Ground terrain={kind} />
            </Swatch>
          )}
          onChange={(items) => draft.edit((before) => withTerrainPool(before, owner, items))}
        />
        <PoolCounts
          label={t`Numbers`}
          pool={numbers}
          kinds={TOKENS}
          nameOf={String}
          pictureOf={(number) => (
            <Swatch size={32} reach={38}>
              <Token number={number} />
            </Swatch>
          )}
          onChange={(items) => draft.edit((before) => withNumberPool(before, owner, items))}
        />
      </div>
      <div className={styles.buttons}>
        <UsualMixButton draft={draft} owner={owner} />
        <Button tone="primary" onClick={onClose}>
          {t`Done`}
        </Button>
      </div>
    </Dialog>
  );
}
