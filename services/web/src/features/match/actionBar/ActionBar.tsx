import { t } from '@lingui/core/macro';
import { hasSea } from '@/game/board/tiles';
import { AudienceChoice } from '@/game/room/AudienceChoice';
import { useSession } from '@/game/room/session';
import { useTable } from '@/game/table/table';
import { Button } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { Icon } from '@/ui/Picture';
import { useIsPhone } from '@/ui/useMediaQuery';
import { BarClock } from '../clock/Clock';
import { HintButton } from '../hints/HintButton';
import { circumstancesOf } from '../state/circumstances';
import { useDraft } from '../state/draft';
import { instructionFor } from '../state/instruction';
import styles from './ActionBar.module.css';
import { Actions } from './Actions';
import { DiceButton } from './DiceButton';
import { Hand } from './Hand';
import { OpenHands } from './OpenHands';
import { TrackTiles } from './SiegeTiles';
import { TurnControls } from './TurnControls';
import { UndoButton } from './UndoButton';

const PROMPT_ICONS = {
  act: 'arrowRight',
  wait: 'hourglass',
  closed: 'warning',
  away: 'bot',
} as const;

function PromptLine() {
  const { send, drafting } = useSession();
  const table = useTable();
  const prompt = instructionFor({ ...table, ...circumstancesOf(table), drafting }, useDraft().task);
  return (
    <div className={styles.line}>
      <p
        role="status"
        aria-label={t`What to do`}
        data-home
        tabIndex={-1}
        className={classes(styles.prompt, styles[prompt.tone])}
      >
        <Icon name={PROMPT_ICONS[prompt.tone]} />
        <span>{prompt.sentence}</span>
      </p>
      <UndoButton className={styles.undo} />
      {prompt.tone === 'away' ? (
        <Button
          tone="gold"
          className={styles.takeBack}
          onClick={() => void send({ type: 'take_back' })}
        >
          {t`Take your seat back`}
        </Button>
      ) : (
        <BarClock />
      )}
      <HintButton />
    </div>
  );
}

/** The fixed bar under the board: all that a player holds, and all that they can do. */
export function ActionBar({ className }: { className?: string }) {
  const { board, match } = useTable();
  // While the first Camps are chosen, a phone's board needs the room more than an empty hand does.
  const bare = useIsPhone() && match.turn === 0;
  return (
    <section aria-label={t`Your hand and actions`} className={classes(styles.actionBar, className)}>
      <PromptLine />
      {!bare && <Hand />}
      {(!bare || hasSea(board)) && <Actions />}
      <TurnControls />
    </section>
  );
}

/** The same place for a spectator: what the table waits for, and whichever hands they may see. */
export function SpectatorBar({ className }: { className?: string }) {
  const { match } = useTable();
  const phone = useIsPhone();
  return (
    <section
      aria-label={t`The table`}
      className={classes(styles.actionBar, styles.spectating, className)}
    >
      <PromptLine />
      <OpenHands />
      <AudienceChoice className={styles.audience} />
      <DiceButton className={styles.dice} />
      {phone && match.siege && (
        <div className={styles.tracks}>
          <TrackTiles />
        </div>
      )}
    </section>
  );
}
