// What the lists for a real table are made of.
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Terrain } from '@/api/protocol';
import { isRed } from '@/game/setup/tokens';
import { keysOf, TERRAIN_NAMES, terrainName } from '@/game/words/words';
import { classes } from '@/ui/classes';
import styles from './TableSheet.module.css';

interface PartProps {
  title: string;
  picture?: ReactNode;
  children: ReactNode;
}

export function Part({ title, picture, children }: PartProps) {
  return (
    <section aria-label={title} className={styles.part}>
      <h3>
        {picture}
        {title}
      </h3>
      {children}
    </section>
  );
}

export interface Counted {
  name: string;
  count: number;
  picture?: ReactNode;
}

/** Those of which there are none are left out. */
export function Counts({ label, items }: { label: string; items: Counted[] }) {
  return (
    <ul aria-label={label} className={styles.counts}>
      {items.map(
        ({ name, count, picture }) =>
          count > 0 && (
            <li key={name}>
              {picture}
              <b>{count}×</b> {name}
            </li>
          ),
      )}
    </ul>
  );
}

export function TerrainCounts({ countOf }: { countOf: (terrain: Terrain) => number }) {
  const items = keysOf(TERRAIN_NAMES).map((terrain) => ({
    name: terrainName(terrain),
    count: countOf(terrain),
  }));
  return <Counts label={t`Terrain`} items={items} />;
}

export function Tokens({ numbers }: { numbers: number[] }) {
  return (
    <ul aria-label={t`Numbers`} className={styles.tokens}>
      {numbers
        .toSorted((a, b) => a - b)
        .map((number, index) => (
          <li key={index} className={classes(isRed(number) && styles.red)}>
            {number}
          </li>
        ))}
    </ul>
  );
}
