import { t } from '@lingui/core/macro';
import type { MapInfo, RoomOptions } from '@/api/protocol';
import { BoardFields, HarborStartsField } from '@/game/setup/SetupFields';
import { Segmented } from '@/ui/fields';
import { fixedInDuel } from './duel';
import type { OptionFields } from './fields';

/** How the board and the starts are dealt. */
export function DealFields({ options, map, disabled, choose }: OptionFields & { map: MapInfo }) {
  const fields = {
    value: options,
    disabled,
    onChange: (change: Partial<RoomOptions>) => void choose(change),
  };
  return (
    <>
      <Segmented<RoomOptions['start']>
        label={t`Start`}
        hint={map.no_fair_start ? t`This map has no fair starts.` : undefined}
        choices={[
          {
            value: 'draft',
            label: t`Players choose`,
            hint: t`Players place their first Camps in turn.`,
          },
          {
            value: 'fair',
            label: t`Fair starts`,
            hint: t`Fair starts are dealt; the weakest plays first.`,
            disabled: map.no_fair_start,
          },
        ]}
        disabled={disabled}
        value={options.start}
        onChange={(start) => void choose({ start })}
        {...fixedInDuel(options)}
      />
      <HarborStartsField {...fields} />
      <BoardFields {...fields} hasFrame={map.has_frame} />
    </>
  );
}
