import type { CSSProperties } from 'react';
import type { Layout, Move, SeenStep } from '@/api/protocol';
import { LineParts } from '@/game/log/LineParts';
import { linesOf, type Part } from '@/game/log/lines';
import { spoken } from '@/game/log/spoken';
import { Dice } from '@/game/table/Dice';
import { useTable } from '@/game/table/table';
import { Button, IconButton } from '@/ui/Button';
import { classes } from '@/ui/classes';
import type { IconName } from '@/ui/icons';
import styles from './PlaybackControls.module.css';
import type { Playhead } from './usePlayhead';

/** The moves that the log passes over. */
const UNLOGGED: Partial<Record<Move['type'], string>> = {
  accept: 'accepted the offer',
  decline: 'declined the offer',
  cancel_offer: 'withdrew the offer',
  end_turn: 'ended the turn',
};

function captionOf(step: SeenStep | undefined, board: Layout): Part[] {
  if (!step) return ['Before the first move'];
  const words = UNLOGGED[step.move.type];
  if (words) return [{ seat: step.seat }, words];
  return linesOf(step, board).find((line) => Array.isArray(line)) ?? [];
}

interface PlaybackControlsProps {
  head: Playhead;
  /** For the position to come from the server. */
  waiting: boolean;
  className?: string;
}

export function PlaybackControls({ head, waiting, className }: PlaybackControlsProps) {
  const { board, match, steps, seatedPlayers } = useTable();
  const { position, last, playing, speed, goTo } = head;
  const caption = waiting ? ['Fetching the moves…'] : captionOf(steps.at(-1), board);
  const moment = `${match.turn === 0 ? 'Setup' : `Turn ${match.turn}`} · Move ${position} of ${last}`;
  // A disabled button would drop the focus just as a held key reaches an end.
  const stepper = (icon: IconName, label: string, keys: string, end: number, go: () => void) => (
    <IconButton
      icon={icon}
      tone="plain"
      label={label}
      title={`${label} (${keys.replace('Arrow', '')})`}
      aria-keyshortcuts={keys}
      aria-disabled={position === end}
      data-repeatable
      onClick={go}
    />
  );

  return (
    <section aria-label="Replay controls" className={classes(styles.playback, className)}>
      <div className={styles.caption}>
        <small>{moment}</small>
        <p aria-hidden>
          <LineParts parts={caption} namedSeats={seatedPlayers} />
        </p>
        <p role="status" aria-live={playing ? 'off' : 'polite'} className="visually-hidden">
          {spoken(
            caption,
            seatedPlayers.map(({ name }) => name),
          )}
        </p>
      </div>
      <div className={styles.buttons}>
        {stepper('turnBack', 'Previous turn', 'Shift+ArrowLeft', 0, head.turnBack)}
        {stepper('stepBack', 'Previous move', 'ArrowLeft', 0, () => goTo(position - 1))}
        <IconButton
          icon={playing ? 'pause' : 'play'}
          tone="primary"
          size="large"
          label={playing ? 'Pause' : 'Play'}
          title={`${playing ? 'Pause' : 'Play'} (Space)`}
          aria-keyshortcuts="Space"
          onClick={head.toggle}
        />
        {stepper('stepOn', 'Next move', 'ArrowRight', last, () => goTo(position + 1))}
        {stepper('turnOn', 'Next turn', 'Shift+ArrowRight', last, head.turnOn)}
        <Button
          tone="quiet"
          aria-label={`Speed ${speed}×`}
          title="Change the speed"
          data-repeatable
          className={styles.speed}
          onClick={head.changeSpeed}
        >
          {speed}×
        </Button>
      </div>
      <Dice className={styles.dice} />
      <input
        type="range"
        data-playhead
        aria-label="Move"
        aria-valuetext={moment}
        min={0}
        max={last}
        value={position}
        className={styles.scrubber}
        style={{ '--done': `${(100 * position) / Math.max(1, last)}%` } as CSSProperties}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
    </section>
  );
}
