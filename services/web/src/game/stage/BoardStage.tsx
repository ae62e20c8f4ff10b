import type { ReactNode } from 'react';
import { View2d, type ViewProps } from '@/game/board/View2d';
import { classes } from '@/ui/classes';
import { SwitchableView } from './SwitchableView';
import styles from '@/game/board/view.module.css';

interface BoardStageProps extends ViewProps {
  className?: string;
  /** Whether the player may choose to see it in 3D. */
  switchable?: boolean;
  /** Laid over the stage, and not moved with the board. */
  overlay?: ReactNode;
}

/** The sea, with a board of any shape fitted into it. */
export function BoardStage({ className, switchable, overlay, ...view }: BoardStageProps) {
  return (
    <div className={classes(styles.sea, className)}>
      {switchable ? <SwitchableView {...view} /> : <View2d {...view} />}
      {overlay}
    </div>
  );
}
