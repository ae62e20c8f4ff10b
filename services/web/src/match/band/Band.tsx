import { useSession } from '../../room/session';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Icon } from '../../ui/Picture';
import { AudienceChoice } from '../../watch/AudienceChoice';
import { BandClock } from '../clock/Clock';
import { useDraft } from '../draft';
import { promptFor } from '../prompt';
import { useTable } from '../table';
import { Actions } from './Actions';
import styles from './Band.module.css';
import { Hand } from './Hand';
import { OpenHands } from './OpenHands';
import { Dice, TurnControls } from './TurnControls';

const PROMPT_ICONS = {
  act: 'arrowRight',
  wait: 'hourglass',
  closed: 'warning',
  away: 'bot',
} as const;

function PromptLine() {
  const { send } = useSession();
  const prompt = promptFor(useTable(), useDraft().task);
  return (
    <div className={styles.line}>
      <p
        role="status"
        aria-label="What to do"
        className={classes(styles.prompt, styles[prompt.tone])}
      >
        <Icon name={PROMPT_ICONS[prompt.tone]} />
        <span>{prompt.text}</span>
      </p>
      {prompt.tone === 'away' ? (
        <Button
          tone="gold"
          className={styles.takeBack}
          onClick={() => void send({ type: 'take_back' })}
        >
          Take your seat back
        </Button>
      ) : (
        <BandClock />
      )}
    </div>
  );
}

/** The fixed band under the board: all that a player holds, and all that they can do. */
export function Band({ className }: { className?: string }) {
  return (
    <section aria-label="Your hand and actions" className={classes(styles.band, className)}>
      <PromptLine />
      <Hand />
      <Actions />
      <TurnControls />
    </section>
  );
}

/** The same place for a spectator: what the table waits for, and whichever hands they may see. */
export function SpectatorBand({ className }: { className?: string }) {
  return (
    <section aria-label="The table" className={classes(styles.band, styles.spectating, className)}>
      <PromptLine />
      <OpenHands />
      <AudienceChoice className={styles.audience} />
      <Dice className={styles.dice} />
    </section>
  );
}
