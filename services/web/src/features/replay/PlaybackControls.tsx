import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { SeenStep } from '@/api/protocol';
import { linesOf } from '@/game/log/lines';
import { Narration, Who } from '@/game/log/Narration';
import { SpokenLines } from '@/game/log/SpokenLines';
import { withSettings, type Setting } from '@/game/log/settings';
import { Dice } from '@/game/table/Dice';
import { useTable } from '@/game/table/table';
import { turnLabel } from '@/game/words/counts';
import { Button, IconButton } from '@/ui/Button';
import { classes } from '@/ui/classes';
import type { IconName } from '@/ui/icons';
import { asFacts } from '@/ui/language/formats';
import { Slider } from '@/ui/Slider';
import styles from './PlaybackControls.module.css';
import type { Playhead } from './usePlayhead';

function captionOf(step: SeenStep, setting: Setting): ReactNode {
  const who = <Who seat={step.seat} />;
  // The log passes over these.
  switch (step.move.type) {
    case 'accept':
      return <Trans>{who} accepted the offer</Trans>;
    case 'decline':
      return <Trans>{who} declined the offer</Trans>;
    case 'cancel_offer':
      return <Trans>{who} withdrew the offer</Trans>;
    case 'end_turn':
      return <Trans>{who} ended the turn</Trans>;
    default:
      return (
        linesOf(step, setting).find(({ isHeading }) => !isHeading)?.text ?? (
          <Trans>{who} made a choice</Trans>
        )
      );
  }
}

interface PlaybackControlsProps {
  head: Playhead;
  /** For the position to come from the server. */
  waiting: boolean;
  className?: string;
}

export function PlaybackControls({ head, waiting, className }: PlaybackControlsProps) {
  const table = useTable();
  const { match, steps } = table;
  const { position, last, playing, speed, goTo } = head;
  const [latest] = withSettings(steps.slice(-1), table);
  const told = latest ? captionOf(latest.step, latest) : t`Before the first move`;
  const caption = waiting ? t`Fetching the moves…` : told;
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
