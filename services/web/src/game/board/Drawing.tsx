import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import type { Layout } from '@/api/protocol';
import { classes } from '@/ui/classes';
import styles from './Drawing.module.css';
import type { Box, Point } from './geometry';
import { Island } from './Island';
import { labelBoost, pieceBoost } from './placement';

/** Longer than a glide, and than the pause between two notches of a wheel. */
const SETTLE_MS = 280;

function useSettled(value: number): number {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

interface DrawingProps {
  board: Layout;
  box: Box;
  /** Where the box's top left is on the stage. */
  corner: Point;
  scale: number;
  glides: boolean;
  children: ReactNode;
}

/** While the view moves, the finished picture is only stretched. At rest it is drawn sharp again. */
export function Drawing({ board, box, corner, scale, glides, children }: DrawingProps) {
  const drawn = useSettled(scale);
  const boost = pieceBoost(board, drawn);
  const viewBox = `${box.x} ${box.y} ${box.width} ${box.height}`;
  return (
    <div
      className={classes(styles.view, glides && styles.gliding)}
      style={{ translate: `${Math.round(corner.x)}px ${Math.round(corner.y)}px`, scale }}
    >
      <div
        className={styles.sheet}
        style={
          {
            width: box.width * drawn,
            height: box.height * drawn,
            scale: 1 / drawn,
            '--label-boost': labelBoost(board, drawn),
          } as CSSProperties
        }
      >
        {/* Two layers, so that an animated piece does not repaint the island under it. */}
        <svg viewBox={viewBox} className={classes(styles.layer, boost > 1.5 && styles.distant)}>
          <Island board={board} />
        </svg>
        <svg
          viewBox={viewBox}
          className={styles.layer}
          style={{ '--boost': boost } as CSSProperties}
        >
          {children}
        </svg>
      </div>
    </div>
  );
}
