import { useState } from 'react';
import { randomText } from '../connection/randomText';
import { asDuration } from '../game/time';
import { choicesOf, SEAT_CHOICES, SPEED_NAMES } from '../game/words';
import { NAME_LENGTH_MAX } from '../home/playerName';
import type { RoomOptions, Settings } from '../protocol';
import { useSession } from '../room/session';
import { IconButton } from '../ui/Button';
import { Segmented, Stepper, Switch } from '../ui/fields';
import { Panel } from '../ui/Panel';
import { CommitField } from './CommitField';
import styles from './Options.module.css';

const SPEED_CHOICES = choicesOf(SPEED_NAMES);
const NO_CLOCK = { value: null, label: 'None' };
const SEED_LENGTH_MAX = 64;

export function Options() {
  const { room, isHost, send } = useSession();
  // Each change sends all the settings, so a quick second change must build on the first.
  const [unanswered, setUnanswered] = useState<Settings | null>(null);
  const settings = unanswered ?? room.settings;
  const { options } = settings;
  const disabled = !isHost;
  const configure = async (change: Partial<Settings>) => {
    const wanted = { ...settings, ...change };
    setUnanswered(wanted);
    const accepted = await send({ type: 'configure', settings: wanted });
    setUnanswered((latest) => (latest === wanted ? null : latest));
    return accepted;
  };
  const choose = (change: Partial<RoomOptions>) =>
    configure({ options: { ...options, ...change } });

  return (
    <Panel title="Options" className={styles.options}>
      <CommitField
        label="Room name"
        maxLength={NAME_LENGTH_MAX}
        disabled={disabled}
        value={settings.name}
        onCommit={(name) => configure({ name })}
      />
      <Switch
        label="Public"
        disabled={disabled}
        value={settings.public}
        onChange={(listed) => void configure({ public: listed })}
      />
      {!settings.public && (
        <Switch
          label="Allow spectators"
          disabled={disabled}
          value={settings.spectators}
          onChange={(spectators) => void configure({ spectators })}
        />
      )}
      {(settings.public || settings.spectators) && (
        <div className={styles.explained}>
          <Switch
            label="Open hands"
            disabled={disabled}
            value={options.open_hands}
            onChange={(open) => void choose({ open_hands: open })}
          />
          <p className={options.open_hands ? styles.warning : styles.hint}>
            {options.open_hands
              ? `Spectators will see every player’s hand, ${asDuration(room.hands_delay_ms)} late.`
              : 'Spectators see no hand until the match is over.'}
          </p>
        </div>
      )}
      <Segmented
        label="Clock"
        choices={settings.public ? SPEED_CHOICES : [NO_CLOCK, ...SPEED_CHOICES]}
        disabled={disabled}
        value={options.speed}
        onChange={(speed) => void choose({ speed })}
      />
      <Segmented
        label="Seats"
        choices={SEAT_CHOICES}
        disabled={disabled}
        value={options.seats}
        onChange={(seats) => void choose({ seats })}
      />
      <Stepper
        label="Points to win"
        min={3}
        max={20}
        disabled={disabled}
        value={options.points_to_win}
        onChange={(points) => void choose({ points_to_win: points })}
      />
      <Stepper
        label="Discard above"
        min={5}
        max={20}
        disabled={disabled}
        value={options.discard_above}
        onChange={(limit) => void choose({ discard_above: limit })}
      />
      <div className={styles.seed}>
        <CommitField
          label="Board seed"
          maxLength={SEED_LENGTH_MAX}
          placeholder={`Random: ${room.board_seed}`}
          disabled={disabled}
          value={options.board_seed ?? ''}
          onCommit={(seed) => choose({ board_seed: seed || null })}
        />
        {isHost && (
          <IconButton
            tone="plain"
            label="Another board"
            icon="refresh"
            onClick={() => void choose({ board_seed: randomText().slice(0, 8) })}
          />
        )}
      </div>
      <p className={styles.note}>
        {isHost ? 'Changing an option clears the ready marks.' : 'Only the host can change these.'}
      </p>
    </Panel>
  );
}
