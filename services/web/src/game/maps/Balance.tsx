import type { Setup } from '@/api/protocol';
import { art } from '@/game/art/manifest';
import { SupplyPicture } from '@/game/art/pictures';
import { describeDraft } from '@/game/setup/summary';
import { UnmetList } from '@/game/setup/UnmetList';
import { counted, TERRAIN_NAMES } from '@/game/words/words';
import { Hint } from '@/ui/fields';
import { Icon } from '@/ui/Picture';
import { sharesOf } from './shares';
import styles from './Balance.module.css';

export function Balance({ setup }: { setup: Setup }) {
  const shares = sharesOf(setup.hexes);
  const most = Math.max(1, ...shares.map(({ pips }) => pips));
  return (
    <div className={styles.balance}>
      <ul aria-label="Pips by supply" className={styles.shares}>
        {shares.map(({ terrain, hexes, pips }) => (
          <li key={terrain}>
            {terrain === 'gold' ? <Icon name="crown" /> : <SupplyPicture supply={terrain} />}
            {TERRAIN_NAMES[terrain]}{' '}
            <span
              className={styles.bar}
              style={{
                width: `${(pips / most) * 100}%`,
                background: terrain === 'gold' ? 'var(--gold-edge)' : art.supplyGround[terrain],
              }}
            />
            <span className={styles.figures}>
              <b>{counted(pips, 'pip')}</b> <Hint>on {hexes}</Hint>
            </span>
          </li>
        ))}
      </ul>
      {setup.draft && (
        <p className={styles.spread}>
          <b>{describeDraft(setup.draft)}</b>
          <Hint>
            The starts of {setup.seats} players who each take the best free corners. The closer, the
            fairer.
          </Hint>
        </p>
      )}
      <UnmetList unmet={setup.unmet} />
    </div>
  );
}
