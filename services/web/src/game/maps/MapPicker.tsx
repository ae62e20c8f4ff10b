import { t } from '@lingui/core/macro';
import { Suspense, useState } from 'react';
import type { MapInfo } from '@/api/protocol';
import picker from '@/game/sharing/picker.module.css';
import { PickerField } from '@/game/sharing/PickerField';
import { hexCount } from '@/game/words/counts';
import { Dialog } from '@/ui/Dialog';
import { Hint } from '@/ui/Hint';
import { lazyPart } from '@/ui/lazyPart';
import { useBuiltInMaps } from './builtIn';
import {
  describeMap,
  islandHexCount,
  islandRadius,
  mapTitle,
  seatRange,
  termsOf,
  type CheckedMap,
} from './facts';
import { MapFileField } from './MapFileField';
import styles from './MapPicker.module.css';
import { MapSketch } from './MapSketch';

const SharedMaps = lazyPart(async () => (await import('./SharedMaps')).SharedMaps);

interface MapPickerProps {
  value: MapInfo | undefined;
  disabled?: boolean;
  /** In place of the map's facts. */
  hint?: string;
  /** For where the scenarios are chosen as modes. */
  withoutScenarios?: boolean;
  onChange: (map: MapInfo) => void;
  /** Left out where users' maps, shared or not, cannot be played. */
  onFile?: (file: CheckedMap) => void;
}

/** One section for each source of maps. */
function MapSources({ value, withoutScenarios, onChange, onFile }: MapPickerProps) {
  const builtIn = useBuiltInMaps();
  const choosing = (map: MapInfo) => ({
    type: 'button' as const,
    'aria-pressed': map.name === value?.name,
    className: picker.choice,
    onClick: () => onChange(map),
  });
  if (builtIn.length === 0) return <p role="status">{t`Fetching the maps…`}</p>;
  return (
    <>
      <div className={picker.choices}>
        {builtIn
          .filter(
            ({ name, module }) => islandRadius(name) === null && !(withoutScenarios && module),
          )
          .map((map) => (
            <button key={map.name} {...choosing(map)}>
              <MapSketch name={map.name} />
              <b>{mapTitle(map)}</b> <Hint>{seatRange(map)}</Hint> <Hint>{termsOf(map)}</Hint>
            </button>
          ))}
      </div>
      <section className={picker.source}>
        <h3>{t`A generated island, by radius`}</h3>
        <div className={styles.islands}>
          {builtIn.map((map) => {
            const radius = islandRadius(map.name);
            if (radius === null) return null;
            const hexes = hexCount(islandHexCount(radius));
            return (
              <button
                key={map.name}
                aria-label={t`Radius ${radius}, ${hexes}`}
                title={describeMap(map)}
                {...choosing(map)}
              >
                <b>{radius}</b> <Hint>{hexes}</Hint>
              </button>
            );
          })}
        </div>
      </section>
      {onFile && (
        <Suspense>
          <SharedMaps value={value} onChange={onChange} />
        </Suspense>
      )}
      {onFile && (
        <section className={picker.source}>
          <h3>{t`A map of your own`}</h3>
          <Hint>{t`Whatever terrain, numbers or harbors the file leaves open are dealt for you.`}</Hint>
          <MapFileField onLoad={onFile} />
        </section>
      )}
    </>
  );
}

export function MapPicker({
  value,
  disabled,
  hint,
  withoutScenarios,
  onChange,
  onFile,
}: MapPickerProps) {
  const [open, setOpen] = useState(false);
  const closingAfter =
    <T,>(choose: (chosen: T) => void) =>
    (chosen: T) => {
      choose(chosen);
      setOpen(false);
    };
  return (
    <>
      <PickerField
        icon="map"
        chosen={value ? mapTitle(value) : t`Map`}
        hint={hint ?? (value && describeMap(value))}
        aria-label={value ? t`Map: ${{ title: mapTitle(value) }}` : t`Map: choose one`}
        disabled={disabled}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t`Choose a map`} wide onClose={() => setOpen(false)}>
          <MapSources
            value={value}
            withoutScenarios={withoutScenarios}
            onChange={closingAfter(onChange)}
            onFile={onFile && closingAfter(onFile)}
          />
        </Dialog>
      )}
    </>
  );
}
