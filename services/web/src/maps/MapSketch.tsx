import { useEffect, useState } from 'react';
import { art } from '../art/manifest';
import { boxAround, HEX_RADIUS, hexCentre, hexKey, hexOutline } from '../board/geometry';
import { http } from '../connection/http';
import type { Terrain, Tile } from '../protocol';
import styles from './MapPicker.module.css';

const FILLS: Record<Terrain, string> = {
  ...art.supplyGround,
  desert: 'var(--sand)',
  gold: 'var(--gold-edge)',
  sea: 'none',
};

const sketched = new Map<string, Tile[]>();

function useSampleHexes(name: string): Tile[] | undefined {
  const [hexes, setHexes] = useState(sketched.get(name));
  useEffect(() => {
    if (sketched.has(name)) return;
    void http.setup(`map=${name}&seed=sketch&start=draft&layout=shuffled`).then((reply) => {
      if (!reply.ok) return;
      sketched.set(name, reply.value.hexes);
      setHexes(reply.value.hexes);
    });
  }, [name]);
  return hexes;
}

/** A map's shape in flat colours. It is only water until a sample board has come. */
export function MapSketch({ name }: { name: string }) {
  const hexes = useSampleHexes(name);
  const box = hexes && boxAround(hexes.map((hex) => ({ ...hexCentre(hex), radius: HEX_RADIUS })));
  return (
    <svg
      aria-hidden
      viewBox={box && `${box.x} ${box.y} ${box.width} ${box.height}`}
      className={styles.sketch}
    >
      {hexes?.map((hex) => (
        <path
          key={hexKey(hex)}
          d={hexOutline(HEX_RADIUS - 6, hexCentre(hex))}
          fill={FILLS[hex.terrain]}
        />
      ))}
    </svg>
  );
}
