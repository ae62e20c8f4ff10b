import { t } from '@lingui/core/macro';
import type { MapFile } from '@/api/protocol';
import { useBuiltInMaps } from '@/game/maps/builtIn';
import { islandRadius, mapTitle } from '@/game/maps/facts';
import { MapFileField } from '@/game/maps/MapFileField';
import { MapSketch, sampleOf, Sketch } from '@/game/maps/MapSketch';
import { useAction } from '@/game/requests/useAction';
import styles from '@/game/sharing/picker.module.css';
import { Dialog } from '@/ui/Dialog';
import { Hint } from '@/ui/Hint';
import { Problem } from '@/ui/Problem';
import { shapeOf } from './fromSetup';

/** The classic map is the island of radius 2, and larger ones are rarely drawn by hand. */
const ISLAND_RADII = [1, 3, 4, 5];

interface StartDialogProps {
  onChoose: (file: MapFile) => void;
  onClose: () => void;
}

export function StartDialog({ onChoose, onClose }: StartDialogProps) {
  const { run, problem } = useAction();
  const templates = useBuiltInMaps().filter(({ name }) => {
    const radius = islandRadius(name);
    return radius === null || ISLAND_RADII.includes(radius);
  });
  const choose = (file: MapFile) => {
    onChoose(file);
    onClose();
  };
  return (
    <Dialog title={t`Start from`} wide onClose={onClose}>
      <Hint>{t`A template gives its shape, with the land left open. Undo brings your map back.`}</Hint>
      <div className={styles.choices}>
        <button type="button" className={styles.choice} onClick={() => choose({ hexes: [] })}>
          <Sketch />
          <b>{t`Blank`}</b>
        </button>
        {templates.map((map) => (
          <button
            key={map.name}
            type="button"
            className={styles.choice}
            onClick={() => run(async () => choose(shapeOf(await sampleOf(map.name), map)))}
          >
            <MapSketch name={map.name} />
            <b>{mapTitle(map)}</b>
          </button>
        ))}
      </div>
      <Problem>{problem}</Problem>
      <MapFileField onLoad={choose} />
    </Dialog>
  );
}
