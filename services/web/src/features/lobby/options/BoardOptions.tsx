import { t } from '@lingui/core/macro';
import type { RoomOptions } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { DealFields } from '@/game/options/DealFields';
import { useSession } from '@/game/room/session';
import { CommitField } from '@/ui/CommitField';
import { Segmented } from '@/ui/fields';
import type { SettingsForm } from './useSettings';

export function BoardOptions({ options, disabled, choose }: SettingsForm) {
  const { room } = useSession();
  const limits = useLimits();
  return (
    <>
      <DealFields options={options} map={room.map} disabled={disabled} choose={choose} />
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
