import { useId } from 'react';
import type { Terrain } from '@/api/protocol';
import { boardArt } from '@/game/art/boardArt';
import { Picture, type Sized } from '@/ui/Picture';
import { hexOutline } from './geometry';

/** One hex, set among text. */
export function TerrainPicture({ terrain, ...rest }: Sized & { terrain: Terrain }) {
  const id = useId();
  const Scenery = boardArt.terrain[terrain];
  return (
    <Picture viewBox="-88 -98 176 196" {...rest}>
      <clipPath id={id}>
        <path d={hexOutline(96)} />
      </clipPath>
      <g clipPath={`url(#${id})`}>
        <Scenery />
      </g>
    </Picture>
  );
}
