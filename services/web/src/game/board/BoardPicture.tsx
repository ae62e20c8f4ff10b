import { useMemo, type ReactNode } from 'react';
import type { Layout } from '@/api/protocol';
import { classes } from '@/ui/classes';
import styles from './BoardPicture.module.css';
import type { Box } from './geometry';
import { Island } from './Island';
import { boardBox } from './placement';

interface BoardPictureProps {
  board: Layout;
  label: string;
  /** The part to show, if not the whole. */
  box?: Box;
  className?: string;
  /** Drawn over the island, in the board's units. */
  children?: ReactNode;
}

/** A still board on its water, fitted into whatever box it is given. */
export function BoardPicture({ board, label, box, className, children }: BoardPictureProps) {
  const { x, y, width, height } = useMemo(() => box ?? boardBox(board), [board, box]);
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`${x} ${y} ${width} ${height}`}
      className={classes(styles.picture, className)}
    >
      <Island board={board} />
      {children}
    </svg>
  );
}
