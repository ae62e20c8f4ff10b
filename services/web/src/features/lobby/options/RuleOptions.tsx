import { RuleFields } from '@/game/options/RuleFields';
import { useSession } from '@/game/room/session';
import { TargetOption } from './TargetOption';
import type { SettingsForm } from './useSettings';

export function RuleOptions(form: SettingsForm) {
  const { rules } = useSession();
  return (
    <>
      <TargetOption {...form} />
      <RuleFields {...form} spared={rules.spared_below} />
    </>
  );
}
