import type { RoomOptions } from '@/api/protocol';
import { useSession } from '@/game/room/session';
import { SEED_LENGTH_MAX } from '@/game/setup/choices';
import { BoardFields, HarborStartsField } from '@/game/setup/SetupFields';
import { CommitField } from '@/ui/CommitField';
import { Segmented } from '@/ui/fields';
import type { SettingsForm } from './useSettings';

export function BoardOptions({ options, disabled, choose }: SettingsForm) {
  const { room } = useSession();
  const fields = {
    value: options,
    disabled,
    onChange: (change: Partial<RoomOptions>) => void choose(change),
  };
  return (
    <>
      <Segmented<RoomOptions['start']>
        label="Start"
        choices={[
          { value: 'draft', label: 'Draft', hint: 'Players place their first Camps in turn.' },
          {
            value: 'fair',
            label: 'Fair starts',
            hint: 'Equal starts are dealt; the weakest plays first.',
          },
        ]}
        disabled={disabled}
        value={options.start}
        onChange={(start) => void choose({ start })}
      />
      <HarborStartsField {...fields} />
      <BoardFields {...fields} hasFrame={room.map.has_frame} />
      <Segmented<RoomOptions['order']>
        label="Order"
        choices={[
          { value: 'shuffled', label: 'Shuffled', hint: 'The turn order is drawn by lot.' },
          {
            value: 'founding_roll',
            label: 'Founding roll',
            hint: 'The highest roll goes first. Ties roll again.',
          },
        ]}
        disabled={disabled}
        value={options.order}
        onChange={(order) => void choose({ order })}
      />
      <CommitField
        label="Board seed"
        maxLength={SEED_LENGTH_MAX}
        placeholder={`Random: ${room.board_seed}`}
        disabled={disabled}
        value={options.board_seed ?? ''}
        onCommit={(seed) => choose({ board_seed: seed || null })}
      />
    </>
  );
}
