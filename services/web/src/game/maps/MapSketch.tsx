import { useEffect, useState } from 'react';
import { http } from '@/api/http/http';
import type { Terrain, Tile } from '@/api/protocol';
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
  sea: 'rgb(0 50 90 / 22%)',
};

export const sampleOf = (name: string) =>
  http.setup(`map=${name}&seed=sketch&start=draft&layout=shuffled`);

const sketched = new Map<string, Tile[]>();

function useSampleHexes(name: string): Tile[] | undefined {
  const [hexes, setHexes] = useState(sketched.get(name));
  useEffect(() => {
    if (sketched.has(name)) return;
    void sampleOf(name).then((reply) => {
      if (!reply.ok) return;
      sketched.set(name, reply.value.hexes);
      setHexes(reply.value.hexes);
    });
  }, [name]);
  return hexes;
}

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
  return <Sketch hexes={useSampleHexes(name)} />;
}
