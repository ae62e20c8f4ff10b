import type { ReactNode } from 'react';
import { classes } from '../ui/classes';
import styles from './BoardStage.module.css';
import { FlatView, type ViewProps } from './FlatView';

interface BoardStageProps extends ViewProps {
  className?: string;
  /** Laid over the stage, and not moved with the board. */
  overlay?: ReactNode;
}

/** The sea, with a board of any shape fitted into it. */
export function BoardStage({ className, overlay, ...view }: BoardStageProps) {
  return (
    <div className={classes(styles.sea, className)}>
      <FlatView {...view} />
      {overlay}
    </div>
  );
}
