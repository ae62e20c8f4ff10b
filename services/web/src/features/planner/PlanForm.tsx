import type { MapInfo } from '@/api/protocol';
import { factsOfFile } from '@/game/maps/facts';
import { MapPicker } from '@/game/maps/MapPicker';
import { SeatsField } from '@/game/maps/SeatsField';
import { SEED_LENGTH_MAX } from '@/game/setup/choices';
import { BoardFields, HarborStartsField } from '@/game/setup/SetupFields';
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
  // Shuffled harbors that a map forced are not carried over to one that has a frame.
  const harbors = map?.has_frame ? plan?.harbors : undefined;
  // A full table stays full: from four on the classic map to six on the large one.
  const seatsToKeep = plan?.seats === map?.seats ? undefined : plan?.seats;
  return (
    <Panel title="Your table" className={className}>
      <MapPicker
        value={map}
        onChange={(chosen) => onChange({ file: undefined, harbors, seats: seatsToKeep }, chosen)}
        onFile={(file) =>
          void packMap(file).then((packed) =>
            onChange({ file: packed, harbors }, factsOfFile(file)),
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
            label="Deal"
            choices={[
              { value: 'fair', label: 'Fair starts' },
              { value: 'draft', label: 'Board alone' },
            ]}
            value={plan.start}
            onChange={(start) => onChange({ start })}
          />
          <HarborStartsField value={plan} onChange={onChange} />
          <BoardFields value={plan} hasFrame={map.has_frame} onChange={onChange} />
          <CommitField
            label="Seed"
            maxLength={SEED_LENGTH_MAX}
            value={plan.seed}
            onCommit={(seed) => seed && onChange({ seed })}
          />
        </>
      )}
    </Panel>
  );
}
