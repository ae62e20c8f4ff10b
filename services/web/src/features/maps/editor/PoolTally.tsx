import { plural, t } from '@lingui/core/macro';
import { outOf } from '@/game/words/counts';
import { classes } from '@/ui/classes';
import { listOf } from '@/ui/language/formats';
import { Icon } from '@/ui/Picture';
import { fits, lackedBy, type Pool } from './pools';
import styles from './pools.module.css';

interface PoolTallyProps<T> {
  label: string;
  pool: Pool<T>;
  nameOf: (item: T) => string;
}

function verdictOn<T>(pool: Pool<T>, nameOf: (item: T) => string): string {
  const over = pool.items.length - pool.wanted;
  if (over > 0) return plural({ count: over }, { other: '# too many' });
  if (over < 0) return plural({ count: -over }, { other: '# too few' });
  const lacked = [...new Set(lackedBy(pool))].map(nameOf);
  if (lacked.length > 0) return t`lacks ${{ items: listOf(lacked) }}`;
  return pool.isOwn ? t`your own mix` : t`the usual mix`;
}

/** How many a pool holds, against how many its hexes need. */
export function PoolTally<T>({ label, pool, nameOf }: PoolTallyProps<T>) {
  const isRight = fits(pool);
  return (
    <p role="status" aria-label={label} className={classes(styles.tally, !isRight && styles.wrong)}>
      <Icon name={isRight ? 'check' : 'warning'} size="1.1em" />
      <b>{label}</b> <b>{outOf(pool.items.length, pool.wanted)}</b>{' '}
      <span>{verdictOn(pool, nameOf)}</span>
    </p>
  );
}
