import { t } from '@lingui/core/macro';
import type { MapInfo, RoomOptions } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { ClockOption } from '@/game/options/ClockOption';
import { DealFields } from '@/game/options/DealFields';
import { fixedInDuel } from '@/game/options/duel';
import { RuleFields } from '@/game/options/RuleFields';
import { NumberField } from '@/ui/NumberField';
import type { PlanFields } from './fields';

export function MatchFields({ settings, map, change }: PlanFields & { map: MapInfo }) {
  const { options } = settings;
  const targets = useLimits()?.points_to_win;
  const choose = (chosen: Partial<RoomOptions>) => change({ options: { ...options, ...chosen } });
  return (
    <>
      {!settings.real_boards && <ClockOption options={options} choose={choose} needsClock />}
      <NumberField
        label={t`Points to win`}
        value={options.points_to_win}
        bounds={targets}
        empty={{ text: t`The usual target`, onChoose: () => choose({ points_to_win: null }) }}
        onChange={(points) => choose({ points_to_win: points })}
        {...fixedInDuel(options)}
      />
      <DealFields options={options} map={map} choose={choose} />
      <RuleFields options={options} choose={choose} />
    </>
  );
}
