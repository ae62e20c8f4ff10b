import { t } from '@lingui/core/macro';
import type { MapInfo } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { factsOfFile } from '@/game/maps/facts';
import { MapPicker } from '@/game/maps/MapPicker';
import { SeatsField } from '@/game/maps/SeatsField';
import { BoardFields, HarborStartsField } from '@/game/setup/SetupFields';
import { noFairStartText } from '@/game/setup/summary';
import { CommitField } from '@/ui/CommitField';
import { Segmented } from '@/ui/fields';
import { Panel } from '@/ui/Panel';
import { packMap } from './packedMap';
import type { Plan } from './plan';

interface PlanFormProps {
  plan: Plan | undefined;
  map: MapInfo | undefined;
  className?: string;
  onChange: (change: Partial<Plan>, map?: MapInfo) => void;
}

export function PlanForm({ plan, map, className, onChange }: PlanFormProps) {
  const limits = useLimits();
  // Shuffled harbors that a map forced are not carried over to one that has a frame.
  const harbors = map?.has_frame ? plan?.harbors : undefined;
  // Nor is a board alone, from a map that has no fair start.
  const start = map?.no_fair_start ? undefined : plan?.start;
  // A full table stays full: from four on the classic map to six on the large one.
  const seatsOn = ({ module }: MapInfo) =>
    plan?.seats === map?.seats && !module ? undefined : plan?.seats;
  return (
    <Panel title={t`Your table`} className={className}>
      <MapPicker
        value={map}
        onChange={(chosen) =>
          onChange({ file: undefined, harbors, start, seats: seatsOn(chosen) }, chosen)
        }
        onFile={(file) =>
          void packMap(file).then((packed) =>
            onChange({ file: packed, harbors, start }, factsOfFile(file)),
          )
        }
      />
      {plan && map && (
        <>
          <SeatsField
            map={map}
            value={plan.seats}
            onChange={(seats, fitting) => onChange({ seats, harbors }, fitting)}
          />
          <Segmented<Plan['start']>
            label={t`Start`}
            hint={map.no_fair_start ? noFairStartText(map.module) : undefined}
            choices={[
              { value: 'fair', label: t`Fair starts`, disabled: map.no_fair_start },
              { value: 'draft', label: t`Board alone` },
            ]}
            value={plan.start}
            onChange={(start) => onChange({ start })}
          />
          <HarborStartsField value={plan} onChange={onChange} />
          <BoardFields value={plan} hasFrame={map.has_frame} onChange={onChange} />
          <CommitField
            label={t`Board seed`}
            maxLength={limits?.seed_chars}
            value={plan.seed}
            onCommit={(seed) => seed && onChange({ seed })}
          />
        </>
      )}
    </Panel>
  );
}
