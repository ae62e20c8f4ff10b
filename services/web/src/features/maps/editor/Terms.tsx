import type { MapFile } from '@/api/protocol';
import { factsOfFile, MAP_NAME_LENGTH_MAX, SEAT_CHOICES } from '@/game/maps/facts';
import { Segmented, Stepper, TextField } from '@/ui/fields';
import type { MapDraft } from './useMapDraft';

const POINTS = { min: 3, max: 20 };

/** What a map says besides its hexes. */
export function Terms({ draft, nameProblem }: { draft: MapDraft; nameProblem?: string }) {
  const { file, edit } = draft;
  const set = (change: Partial<MapFile>, gesture?: string) =>
    edit((before) => ({ ...before, ...change }), gesture);
  return (
    <>
      <TextField
        label="Name"
        maxLength={MAP_NAME_LENGTH_MAX}
        value={file.name ?? ''}
        problem={nameProblem}
        onChange={(name) => set({ name: name || undefined }, 'name')}
      />
      <Segmented<number | undefined>
        label="Most seats"
        choices={[{ value: undefined, label: 'Auto' }, ...SEAT_CHOICES]}
        value={file.seats}
        onChange={(seats) => set({ seats })}
      />
      <Stepper
        label="Points to win"
        {...POINTS}
        value={factsOfFile(file).points_to_win}
        onChange={(points) => set({ points_to_win: points }, 'points')}
      />
    </>
  );
}
