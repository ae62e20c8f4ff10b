import { t } from '@lingui/core/macro';
import { useLimits } from '@/api/requests/rules';
import { moduleName } from '@/game/modules/modules';
import { fixedInDuel } from '@/game/options/duel';
import { soloTarget, TEAM_TARGET_LEAST } from '@/game/options/teams';
import { useSession } from '@/game/room/session';
import { Button } from '@/ui/Button';
import { Stepper } from '@/ui/fields';
import { listOf } from '@/ui/language/formats';
import type { SettingsForm } from './useSettings';

export function TargetOption({ options, disabled, choose }: SettingsForm) {
  const { room, rules } = useSession();
  const { modules: all = [], points_to_win: chosen, seats } = room.settings.options;
  const modules = all.filter((module) => module === 'siege' || module === 'busiest_harbors');
  const ofMap = room.map.points_to_win;
  // Only the server knows what modules add, and the ruleset shows it only while no target is chosen.
  const inForce = rules.teams ? soloTarget(rules.points_to_win, seats) : rules.points_to_win;
  const withModules = chosen === null ? inForce : undefined;
  const usual = modules.length === 0 ? ofMap : withModules;
  const bounds = useLimits()?.points_to_win;
  const least = rules.siege?.points_to_win_least ?? bounds?.least ?? 0;
  const fixed = fixedInDuel(options);
  const hint =
    usual && usual !== ofMap
      ? t`This map’s target is ${ofMap}, or ${usual} with ${{ modules: listOf(modules.map(moduleName)) }}.`
      : t`This map’s target is ${ofMap}.`;
  return (
    <>
      <Stepper
        label={t`Points to win`}
        hint={
          rules.teams
            ? t`For each player. A team then needs ${{ points: rules.points_to_win }}.`
            : hint
        }
        min={Math.max(least, rules.teams ? TEAM_TARGET_LEAST : 0)}
        max={bounds?.most}
        disabled={disabled}
        value={options.points_to_win ?? usual ?? inForce}
        onChange={(points) => void choose({ points_to_win: points === usual ? null : points })}
        {...fixed}
      />
      {usual === undefined && !disabled && !fixed && (
        <Button size="small" onClick={() => void choose({ points_to_win: null })}>
          {t`Use the usual target`}
        </Button>
      )}
    </>
  );
}
