import { classes } from '../../ui/classes';
import { Icon } from '../../ui/Picture';
import { useDraft } from '../draft';
import { promptFor } from '../prompt';
import { useTable } from '../table';
import { Actions } from './Actions';
import styles from './Band.module.css';
import { Hand } from './Hand';
import { TurnControls } from './TurnControls';

const PROMPT_ICONS = { act: 'arrowRight', wait: 'hourglass', closed: 'warning' } as const;

/** The fixed band under the board: all that a player holds, and all that they can do. */
export function Band({ className }: { className?: string }) {
  const prompt = promptFor(useTable(), useDraft().task);
  return (
    <section aria-label="Your hand and actions" className={classes(styles.band, className)}>
      <p
        role="status"
        aria-label="What to do"
        className={classes(styles.prompt, styles[prompt.tone])}
      >
        <Icon name={PROMPT_ICONS[prompt.tone]} />
        <span>{prompt.text}</span>
      </p>
      <Hand />
      <Actions />
      <TurnControls />
    </section>
  );
}
