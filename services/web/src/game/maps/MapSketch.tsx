import { send } from '@/api/http/http';
import type { MapName, Terrain } from '@/api/protocol';
import { FOREVER, useLoaded } from '@/api/requests/useLoaded';
import { art } from '@/game/art/manifest';
import {
  boxAround,
  HEX_RADIUS,
  hexCentre,
  hexKey,
  hexOutline,
  type Axial,
} from '@/game/board/geometry';
import { classes } from '@/ui/classes';
import styles from './MapPicker.module.css';

const FILLS: Record<Terrain, string> = {
  ...art.supplyGround,
  desert: 'var(--sand)',
  gold: 'var(--gold-edge)',
  mist: '#dfe8ea',
  barren: '#9a9486',
  sea: 'rgb(0 50 90 / 22%)',
};

export const sampleOf = (map: MapName) =>
  send('get', '/setups', {
    params: { query: { map, seed: 'sketch', start: 'draft', layout: 'shuffled' } },
  });

type SketchedHex = Axial & { terrain?: Terrain };

/** A map's shape in flat colours, with open land pale. */
export function Sketch({ hexes, className }: { hexes?: SketchedHex[]; className?: string }) {
  const box = hexes && boxAround(hexes.map((hex) => ({ ...hexCentre(hex), radius: HEX_RADIUS })));
  return (
    <svg
      aria-hidden
      viewBox={box && `${box.x} ${box.y} ${box.width} ${box.height}`}
      className={classes(styles.sketch, className)}
    >
      {hexes?.map((hex) => (
        <path
          key={hexKey(hex)}
          d={hexOutline(HEX_RADIUS - 6, hexCentre(hex))}
          fill={hex.terrain ? FILLS[hex.terrain] : 'var(--cream)'}
        />
      ))}
    </svg>
  );
}

/** It is only water until a sample board has come. */
export function MapSketch({ name }: { name: string }) {
  const sample = useLoaded(['/setups', 'sketch', name], () => sampleOf(name), FOREVER).value;
  return <Sketch hexes={sample?.hexes} />;
}
