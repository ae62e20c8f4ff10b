import { moduleName } from '@/game/modules/modules';
import { useSession } from '@/game/room/session';
import { listOf } from '@/game/words/words';
import { Button } from '@/ui/Button';
import { Stepper } from '@/ui/fields';
import type { SettingsForm } from './useSettings';

export function TargetOption({ options, disabled, choose }: SettingsForm) {
  const { room, rules } = useSession();
  const { modules = [], points_to_win: chosen } = room.settings.options;
  const ofMap = room.map.points_to_win;
  // Only the server knows what modules add, and the ruleset shows it only while no target is chosen.
  const withModules = chosen === null ? rules.points_to_win : undefined;
  const usual = modules.length === 0 ? ofMap : withModules;
  const raised =
    usual && usual !== ofMap && `, or ${usual} with ${listOf(modules.map(moduleName))}`;
  return (
    <>
      <Stepper
        label="Points to win"
        hint={`This map’s target is ${ofMap}${raised || ''}.`}
        min={3}
        max={20}
        disabled={disabled}
        value={options.points_to_win ?? usual ?? rules.points_to_win}
        onChange={(points) => void choose({ points_to_win: points === usual ? null : points })}
      />
      {usual === undefined && !disabled && (
        <Button size="small" onClick={() => void choose({ points_to_win: null })}>
          Use the usual target
        </Button>
      )}
    </>
  );
}
