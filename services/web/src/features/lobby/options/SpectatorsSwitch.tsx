import { t } from '@lingui/core/macro';
import { useSession } from '@/game/room/session';
import { Switch } from '@/ui/fields';
import type { SettingsForm } from './useSettings';

/** Nothing in a public room, which anybody can watch. */
export function SpectatorsSwitch({ disabled, configure }: SettingsForm) {
  const { settings } = useSession().room;
  if (settings.public) return null;
  return (
    <Switch
      label={t`Allow spectators`}
      disabled={disabled}
      value={settings.spectators}
      onChange={(spectators) => void configure({ spectators })}
    />
  );
}
