import { t } from '@lingui/core/macro';
import type { MapFile, MapInfo, RoomOptions } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { factsOfFile } from '@/game/maps/facts';
import { MapPicker } from '@/game/maps/MapPicker';
import { withMap } from '@/game/options/changes';
import { ClockOption } from '@/game/options/ClockOption';
import { fixedInDuel } from '@/game/options/duel';
import { FinishRateOption } from '@/game/options/FinishRateOption';
import { CLASSIC_SEATS_MAX } from '@/game/options/terms';
import { useSession } from '@/game/room/session';
import { asDuration } from '@/game/words/time';
import { CommitField } from '@/ui/CommitField';
import { Segmented, Switch } from '@/ui/fields';
import { Notice } from '@/ui/Note';
import styles from './Options.module.css';
import { SpectatorsSwitch } from './SpectatorsSwitch';
import type { SettingsForm } from './useSettings';

export function TableOptions(form: SettingsForm) {
  const { settings, options, roomDraft, disabled, configure, choose, replace } = form;
  const { room } = useSession();
  const limits = useLimits();

  const playOn = (map: MapInfo, file?: MapFile) =>
    roomDraft && void replace(withMap(roomDraft, map), file);
  const watchable = settings.public || settings.spectators;

  return (
    <>
      <MapPicker
        value={room.map}
        withoutScenarios
        disabled={disabled}
        onChange={playOn}
        onFile={(file) => playOn(factsOfFile(file), file)}
        {...fixedInDuel(options)}
      />
      {options.seats > 4 && (
        <Segmented<RoomOptions['extra_turns']>
          label={t`With five players or more`}
          choices={[
            {
              value: 'special_build',
              label: t`Special build`,
              hint: t`After each turn, all who raised a flag may build.`,
            },
            {
              value: 'paired',
              label: t`Paired turns`,
              hint:
                options.seats > CLASSIC_SEATS_MAX
                  ? t`The seat four on also acts, without a roll.`
                  : t`The player across the table also takes a turn, without a roll.`,
            },
            { value: 'none', label: t`None`, hint: t`Everybody waits for their own turn.` },
          ]}
          disabled={disabled}
          value={options.extra_turns}
          onChange={(rule) => void choose({ extra_turns: rule })}
        />
      )}
      <ClockOption {...form} needsClock={settings.public} />
      <CommitField
        label={t`Room name`}
        maxLength={limits?.name_chars}
        disabled={disabled}
        value={settings.name}
        onCommit={(name) => configure({ name })}
      />
      <Switch
        label={t`Public`}
        hint={t`Anybody can find, join and watch it.`}
        disabled={disabled}
        value={settings.public}
        onChange={(listed) => void configure({ public: listed })}
      />
      <FinishRateOption {...form} />
      <SpectatorsSwitch {...form} />
      {watchable && (
        <Switch
          label={t`Open hands`}
          hint={options.open_hands ? undefined : t`Spectators see hands only at the end.`}
          disabled={disabled}
          value={options.open_hands}
          onChange={(open) => void choose({ open_hands: open })}
        />
      )}
      {watchable && options.open_hands && (
        <Notice className={styles.warning}>
          {t`Spectators will see every player’s hand, ${{ delay: asDuration(room.hands_delay_ms) }} late.`}
        </Notice>
      )}
    </>
  );
}
