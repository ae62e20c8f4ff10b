import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Narration } from '@/game/log/Narration';
import { SpokenLines } from '@/game/log/SpokenLines';
import { Dice } from '@/game/table/Dice';
import { useTable } from '@/game/table/table';
import { turnLabel } from '@/game/words/counts';
import { Button, IconButton } from '@/ui/Button';
import { classes } from '@/ui/classes';
import type { IconName } from '@/ui/icons';
import { asFacts } from '@/ui/language/formats';
import { Slider } from '@/ui/Slider';
import { captionOf } from './parts/caption';
import styles from './PlaybackControls.module.css';
import type { Playhead } from './usePlayhead';

interface PlaybackControlsProps {
  head: Playhead;
  /** For the position to come from the server. */
  waiting: boolean;
  className?: string;
  /** A button that acts on the position in view. */
  children: ReactNode;
}

export function PlaybackControls({ head, waiting, className, children }: PlaybackControlsProps) {
  const table = useTable();
  const { match } = table;
  const { position, last, playing, speed, goTo } = head;
  const caption = waiting ? t`Fetching the moves…` : captionOf(table);
  const moment = asFacts([turnLabel(match.turn), t`Move ${position} of ${last}`]);
  // A disabled button would drop the focus just as a held key reaches an end.
  const stepper = (icon: IconName, label: string, keys: string, end: number, go: () => void) => (
    <IconButton
      icon={icon}
      tone="plain"
      label={label}
      title={t`${label} (${{ key: keys.replace('ArrowLeft', '←').replace('ArrowRight', '→').replace('Shift+', '⇧') }})`}
      aria-keyshortcuts={keys}
      aria-disabled={position === end}
      data-repeatable
      onClick={go}
    />
  );

  return (
    <section aria-label={t`Replay controls`} className={classes(styles.playback, className)}>
      <div className={styles.caption}>
        <small>{moment}</small>
        <p aria-hidden>
          <Narration>{caption}</Narration>
        </p>
        <p role="status" aria-live={playing ? 'off' : 'polite'} className="visually-hidden">
          <SpokenLines lines={[{ text: caption }]} />
        </p>
      </div>
      <div className={styles.buttons}>
        {stepper('turnBack', t`Previous turn`, 'Shift+ArrowLeft', 0, head.turnBack)}
        {stepper('stepBack', t`Previous move`, 'ArrowLeft', 0, () => goTo(position - 1))}
        <IconButton
          icon={playing ? 'pause' : 'play'}
          tone="primary"
          size="large"
          label={playing ? t`Pause` : t`Play`}
          title={playing ? t`Pause (Space)` : t`Play (Space)`}
          aria-keyshortcuts="Space"
          onClick={head.toggle}
        />
        {stepper('stepOn', t`Next move`, 'ArrowRight', last, () => goTo(position + 1))}
        {stepper('turnOn', t`Next turn`, 'Shift+ArrowRight', last, head.turnOn)}
        <Button
          tone="quiet"
          aria-label={t`Speed ${speed}×`}
          title={t`Change the speed`}
          data-repeatable
          className={styles.speed}
          onClick={head.changeSpeed}
        >
          {speed}×
        </Button>
      </div>
      <Dice className={styles.dice} />
      <div className={styles.action}>{children}</div>
      <Slider
        data-playhead
        aria-label={t`Move`}
        aria-valuetext={moment}

        max={last}
        value={position}
        className={styles.scrubber}
        onChange={goTo}
      />
    </section>
  );
}
