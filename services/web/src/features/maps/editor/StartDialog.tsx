import { valueOf } from '@/api/account/api';
import type { MapFile } from '@/api/protocol';
import { useAction } from '@/api/requests/useAction';
import { useBuiltInMaps } from '@/game/maps/builtIn';
import { islandRadius } from '@/game/maps/facts';
import { MapFileField } from '@/game/maps/MapFileField';
import { MapSketch, sampleOf, Sketch } from '@/game/maps/MapSketch';
import { Dialog } from '@/ui/Dialog';
import { Hint, Problem } from '@/ui/fields';
import { shapeOf } from './edits';
import styles from '@/game/maps/MapPicker.module.css';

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
    <Dialog title="Start from" wide onClose={onClose}>
      <Hint>A template gives its shape, with the land left open. Undo brings your map back.</Hint>
      <div className={styles.maps}>
        <button type="button" className={styles.choice} onClick={() => choose({ hexes: [] })}>
          <Sketch />
          <b>Blank</b>
        </button>
        {templates.map(({ name, title }) => (
          <button
            key={name}
            type="button"
            className={styles.choice}
            onClick={() => run(async () => choose(shapeOf(valueOf(await sampleOf(name)))))}
          >
            <MapSketch name={name} />
            <b>{title}</b>
          </button>
        ))}
      </div>
      <Problem>{problem}</Problem>
      <MapFileField onLoad={choose} />
    </Dialog>
  );
}
