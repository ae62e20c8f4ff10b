import { t } from '@lingui/core/macro';
import type { MapInfo } from '@/api/protocol';
import { Segmented } from '@/ui/fields';
import { useBuiltInMaps, useSeatChoices } from './builtIn';
import { mapSeating } from './facts';

interface SeatsFieldProps {
  map: MapInfo | undefined;
  value: number;
  /** With a larger map of the same kind, where the present one has too few seats. */
  onChange: (seats: number, map: MapInfo) => void;
}

export function SeatsField({ map, value, onChange }: SeatsFieldProps) {
  const choices = useSeatChoices();
  const builtIn = useBuiltInMaps();
  const mapFor = (seats: number) => map && mapSeating(seats, map, builtIn);
  return (
    <Segmented
      label={t`Seats`}
      choices={choices.map((choice) => ({
        ...choice,
        disabled: !mapFor(choice.value),
      }))}
      value={value}
      onChange={(seats) => {
        const fitting = mapFor(seats);
        if (fitting) onChange(seats, fitting);
      }}
    />
  );
}
