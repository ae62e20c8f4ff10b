import { t } from '@lingui/core/macro';
import type { RoomMode } from '@/api/protocol';
import { ROOM_MODES, roomModeName } from '@/game/modes/roomModes';
import { useHasSiege } from '@/game/modes/useHasSiege';
import { Menu } from '@/ui/Menu';
import { Icon } from '@/ui/Picture';

interface ModeFilterProps {
  value: RoomMode | undefined;
  onChange: (mode: RoomMode | undefined) => void;
}

export function ModeFilter({ value, onChange }: ModeFilterProps) {
  if (!useHasSiege()) return null;
  const nameOf = (mode?: RoomMode) => (mode ? roomModeName(mode) : t`Any`);
  const label = t`Mode: ${{ mode: nameOf(value) }}`;
  return (
    <Menu
      label={label}
      tone={value ? 'primary' : 'plain'}
      items={[undefined, ...ROOM_MODES].map((mode) => ({
        label: nameOf(mode),
        icon: mode === value ? 'check' : 'map',
        run: () => onChange(mode),
      }))}
    >
      {label} <Icon name="chevronDown" />
    </Menu>
  );
}
