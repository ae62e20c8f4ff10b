import { t } from '@lingui/core/macro';
import { hexOutline } from '@/game/board/geometry';
import { classes } from '@/ui/classes';
import { Picture } from '@/ui/Picture';
import styles from './Placement.module.css';

const HEX = hexOutline(21, { x: 24, y: 24 });

/** How far an account is on the way to a rank in a season. */
export function Placement({ played, needed }: { played: number; needed: number }) {
  return (
    <span className={styles.placement}>
      <span className={styles.hexes}>
        {Array.from({ length: needed }, (_, index) => (
          <Picture key={index} size={20} className={classes(index < played && styles.played)}>
            <path d={HEX} />
          </Picture>
        ))}
      </span>
      {t`${played} of ${needed} placement matches`}
    </span>
  );
}
