import { NAME_LENGTH_MAX } from '@/api/account/playerName';
import type { MapFile, MapInfo, RoomOptions } from '@/api/protocol';
import { factsOfFile } from '@/game/maps/facts';
import { MapPicker } from '@/game/maps/MapPicker';
import { SeatsField } from '@/game/maps/SeatsField';
import { useSession } from '@/game/room/session';
import { fittedTo } from '@/game/setup/choices';
import { asDuration } from '@/game/words/time';
import { choicesOf, SPEED_NAMES } from '@/game/words/words';
import { CommitField } from '@/ui/CommitField';
import { Segmented, Switch } from '@/ui/fields';
import styles from './Options.module.css';
import type { SettingsForm } from './useSettings';

const SPEED_CHOICES = choicesOf(SPEED_NAMES);
const NO_CLOCK = { value: null, label: 'None' };

export function TableOptions({ settings, options, disabled, configure, choose }: SettingsForm) {
  const { room } = useSession();
  const playOn = (map: MapInfo, seats = options.seats, file?: MapFile) =>
    void choose({ map: map.name, ...fittedTo(map, { ...options, seats }) }, file);
  const watchable = settings.public || settings.spectators;

  return (
    <>
      <MapPicker
        value={room.map}
        disabled={disabled}
        onChange={playOn}
        onFile={(file) => playOn(factsOfFile(file), options.seats, file)}
      />
      <SeatsField
        map={room.map}
        min={room.players.length}
        alone={room.dev_tools}
        disabled={disabled}
        value={options.seats}
        onChange={(seats, map) => playOn(map, seats)}
      />
      {options.seats > 4 && (
        <Segmented<RoomOptions['extra_turns']>
          label="With five or six players"
          choices={[
            {
              value: 'special_build',
              label: 'Special build',
              hint: 'After each turn, all who raised a flag may build.',
            },
            {
              value: 'paired',
              label: 'Paired turns',
              hint: 'The seat three on also acts, without a roll.',
            },
            { value: 'none', label: 'None', hint: 'Everybody waits for their own turn.' },
          ]}
          disabled={disabled}
          value={options.extra_turns}
          onChange={(rule) => void choose({ extra_turns: rule })}
        />
      )}
      <Segmented
        label="Clock"
        choices={settings.public ? SPEED_CHOICES : [NO_CLOCK, ...SPEED_CHOICES]}
        disabled={disabled}
        value={options.speed}
        onChange={(speed) => void choose({ speed })}
      />
      <CommitField
        label="Room name"
        maxLength={NAME_LENGTH_MAX}
        disabled={disabled}
        value={settings.name}
        onCommit={(name) => configure({ name })}
      />
      <Switch
        label="Public"
        hint="Anybody can find, join and watch it."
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
      {watchable && (
        <Switch
          label="Open hands"
          hint={options.open_hands ? undefined : 'Spectators see hands only at the end.'}
          disabled={disabled}
          value={options.open_hands}
          onChange={(open) => void choose({ open_hands: open })}
        />
      )}
      {watchable && options.open_hands && (
        <p className={styles.warning}>
          Spectators will see every player’s hand, {asDuration(room.hands_delay_ms)} late.
        </p>
      )}
    </>
  );
}
