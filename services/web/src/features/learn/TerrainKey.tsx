import { t } from '@lingui/core/macro';
import { art } from '@/game/art/manifest';
import { SupplyPicture } from '@/game/art/pictures';
import { TerrainPicture } from '@/game/board/TerrainPicture';
import { SUPPLIES } from '@/game/cards/bundle';
import { terrainName } from '@/game/words/words';
import styles from './TerrainKey.module.css';

const NUMBERS = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];

export function TerrainKey() {
  return (
    <div className={styles.key}>
      <ul className={styles.terrains}>
        {[...SUPPLIES, 'desert' as const].map((terrain) => (
          <li key={terrain}>
            <TerrainPicture terrain={terrain} size="100%" className={styles.hex} />
            <b>
              {terrain !== 'desert' && <SupplyPicture supply={terrain} size={22} />}
              {terrainName(terrain)}
            </b>
          </li>
        ))}
      </ul>
      <svg
        role="img"
        aria-label={t`The numbers from 2 to 12. Pips rise from one to five towards the middle.`}
        viewBox="-38 -38 760 80"
      >
        {NUMBERS.map((number, index) => (
          <g key={number} transform={`translate(${index * 76})`}>
            <art.NumberToken number={number} />
          </g>
        ))}
      </svg>
    </div>
  );
}
