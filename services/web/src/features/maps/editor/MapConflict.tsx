import { t } from '@lingui/core/macro';
import type { MapFile } from '@/api/protocol';
import { Sketch } from '@/game/maps/MapSketch';
import { saveMapFile } from '@/game/maps/saveFile';
import { ConflictDialog, type Conflict } from '@/game/sharing/ConflictDialog';
import { hexCount } from '@/game/words/counts';
import { Hint } from '@/ui/Hint';

export function MapConflict(conflict: Conflict<MapFile>) {
  return (
    <ConflictDialog
      {...conflict}
      words={{
        title: t`This map has changed`,
        bothKept: t`Both are kept, as two maps.`,
        keepSaved: t`Keep the saved map`,
        savedLost: t`The saved map is lost, unless you download it first.`,
      }}
      show={({ name, hexes }) => (
        <>
          <Sketch hexes={hexes} />
          <p>
            <bdi>{name}</bdi> <Hint>{hexCount(hexes.length)}</Hint>
          </p>
        </>
      )}
      download={saveMapFile}
    />
  );
}
