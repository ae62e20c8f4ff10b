import { t } from '@lingui/core/macro';
import type { Bounds, MapFile } from '@/api/protocol';
import { moduleName } from '@/game/modules/modules';
import { Button } from '@/ui/Button';
import { Segmented, Switch } from '@/ui/fields';
import { Hint } from '@/ui/Hint';
import { isSeaMap, mistOf } from './ground';

interface IslandTermsProps {
  file: MapFile;
  points: Bounds;
  onChange: (change: Partial<MapFile>) => void;
}

/** What islands are worth, and by which scenario's rule. */
export function IslandTerms({ file, points: { least, most }, onChange }: IslandTermsProps) {
  const scenario = file.scenario?.name ?? (mistOf(file).length > 0 ? 'mist' : undefined);
  const isArchipelago = scenario === 'archipelago';
  const obstacle =
    scenario === 'mist'
      ? t`A map cannot have both mist and another scenario.`
      : !isSeaMap(file) && t`A scenario needs a map with sea.`;
  const counts = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  return (
    <>
      <Segmented<number | undefined>
        label={t`Island points`}
        hint={t`For a seat’s first Camp on each other island, on a map with sea.`}
        choices={[
          { value: undefined, label: t`Auto` },
          ...counts.map((value) => ({ value, label: String(value) })),
        ]}
        value={file.island_points}
        onChange={(island_points) => onChange({ island_points })}
      />
      {!scenario || isArchipelago || scenario === 'mist' ? (
        <Switch
          label={t`Archipelago’s rule`}
          hint={obstacle || t`Every island that a seat did not start on earns it the points.`}
          value={isArchipelago}
          disabled={!isArchipelago && !!obstacle}
          onChange={(on) => onChange({ scenario: on ? { name: 'archipelago' } : undefined })}
        />
      ) : (
        <>
          <Hint>
            {t`This map is played as ${{ scenario: moduleName(scenario) }}. All that the scenario marks is kept as the file has it.`}
          </Hint>
          <Button icon="trash" onClick={() => onChange({ scenario: undefined })}>
            {t`Remove the scenario`}
          </Button>
        </>
      )}
    </>
  );
}
