import { t } from '@lingui/core/macro';
import type { RoomOptions } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { fixedInDuel } from '@/game/options/duel';
import { useSession } from '@/game/room/session';
import { BoardFields, HarborStartsField } from '@/game/setup/SetupFields';
import { CommitField } from '@/ui/CommitField';
import { Segmented } from '@/ui/fields';
import type { SettingsForm } from './useSettings';

export function BoardOptions({ options, disabled, choose }: SettingsForm) {
  const { room } = useSession();
  const limits = useLimits();
  const fields = {
    value: options,
    disabled,
    onChange: (change: Partial<RoomOptions>) => void choose(change),
  };
  return (
    <>
      <Segmented<RoomOptions['start']>
        label={t`Start`}
        hint={room.map.no_fair_start ? t`This map has no fair starts.` : undefined}
        choices={[
          { value: 'draft', label: t`Draft`, hint: t`Players place their first Camps in turn.` },
          {
            value: 'fair',
            label: t`Fair starts`,
            hint: t`Equal starts are dealt; the weakest plays first.`,
            disabled: room.map.no_fair_start,
          },
        ]}
        disabled={disabled}
        value={options.start}
        onChange={(start) => void choose({ start })}
        {...fixedInDuel(options)}
      />
      <HarborStartsField {...fields} />
      <BoardFields {...fields} hasFrame={room.map.has_frame} />
      <Segmented<RoomOptions['order']>
        label={t`Order`}
        choices={[
          { value: 'shuffled', label: t`Shuffled`, hint: t`The turn order is drawn by lot.` },
          {
            value: 'founding_roll',
            label: t`Founding roll`,
            hint: t`The highest roll goes first. Ties roll again.`,
          },
        ]}
        disabled={disabled}
        value={options.order}
        onChange={(order) => void choose({ order })}
      />
      <CommitField
        label={t`Board seed`}
        maxLength={limits?.seed_chars}
        placeholder={t`Random: ${{ seed: room.board_seed }}`}
        disabled={disabled}
        value={options.board_seed ?? ''}
        onCommit={(seed) => choose({ board_seed: seed || null })}
      />
    </>
  );
}
