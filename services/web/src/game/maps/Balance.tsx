import { t } from '@lingui/core/macro';
import type { Setup } from '@/api/protocol';
import { art } from '@/game/art/manifest';
import { SupplyPicture } from '@/game/art/pictures';
import { describeDraft } from '@/game/setup/summary';
import { UnmetList } from '@/game/setup/UnmetList';
import { pipCount } from '@/game/words/counts';
import { terrainName } from '@/game/words/words';
import { Hint } from '@/ui/Hint';
import { Icon } from '@/ui/Picture';
import styles from './Balance.module.css';
import { sharesOf } from './shares';

export function Balance({ setup }: { setup: Setup }) {
  const shares = sharesOf(setup.hexes);
  const most = Math.max(1, ...shares.map(({ pips }) => pips));
  return (
    <div className={styles.balance}>
      <ul aria-label={t`Pips by supply`} className={styles.shares}>
        {shares.map(({ terrain, hexes, pips }) => (
          <li key={terrain}>
            {terrain === 'gold' ? <Icon name="crown" /> : <SupplyPicture supply={terrain} />}
            {terrainName(terrain)}{' '}
            <span
              className={styles.bar}
              style={{
                width: `${(pips / most) * 100}%`,
                background: terrain === 'gold' ? 'var(--gold-edge)' : art.supplyGround[terrain],
              }}
            />
            <span className={styles.figures}>
              <b>{pipCount(pips)}</b>{' '}
              <Hint>
                {t({
                  comment: 'After a count of pips: on how many hexes they lie',
                  message: `on ${hexes}`,
                })}
              </Hint>
            </span>
          </li>
        ))}
      </ul>
      {setup.draft && (
        <p className={styles.spread}>
          <b>{describeDraft(setup.draft)}</b>
          <Hint>
            {t`The starts of ${{ seats: setup.seats }} players who each take the best free corners. The closer, the fairer.`}
          </Hint>
        </p>
      )}
      <UnmetList unmet={setup.unmet} />
    </div>
  );
}
