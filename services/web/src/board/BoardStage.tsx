import { useMemo, type CSSProperties, type ReactNode } from 'react';
import type { Layout } from '../protocol';
import { classes } from '../ui/classes';
import styles from './BoardStage.module.css';
import type { Point } from './geometry';
import { Island } from './Island';
import { boardBox } from './placement';

interface BoardStageProps {
  board: Layout;
  label: string;
  className?: string;
  /** Layers of SVG over the island, in the board's units. */
  children?: ReactNode;
  /** Text pinned to a point of the board. It keeps its size however the board is scaled. */
  note?: { at: Point; content: ReactNode };
}

/** The sea, with a board of any shape fitted into it. */
export function BoardStage({ board, label, className, children, note }: BoardStageProps) {
  const { x, y, width, height } = useMemo(() => boardBox(board), [board]);
  const viewBox = `${x} ${y} ${width} ${height}`;
  const share = note && { across: (note.at.x - x) / width, down: (note.at.y - y) / height };
  return (
    <div role="group" aria-label={label} className={classes(styles.sea, className)}>
      <div className={styles.frame} style={{ '--aspect': width / height } as CSSProperties}>
        {/* Two drawings, so that an animated piece does not repaint the island under it. */}
        <svg viewBox={viewBox} className={styles.layer}>
          <Island board={board} />
        </svg>
        <svg viewBox={viewBox} className={classes(styles.layer, styles.moving)}>
          {children}
        </svg>
        {share && (
          <div
            className={classes(styles.note, share.down < 0.25 && styles.below)}
            style={{ '--across': share.across, '--down': share.down } as CSSProperties}
          >
            {note.content}
          </div>
        )}
      </div>
    </div>
  );
}
