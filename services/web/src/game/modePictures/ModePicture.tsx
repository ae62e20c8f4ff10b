import { cloneElement, useId } from 'react';
import type { RoomMode } from '@/api/protocol';
import { art } from '@/game/art/manifest';
import { HEX_RADIUS, hexCentre, hexOutline, translate } from '@/game/board/geometry';
import { classes } from '@/ui/classes';
import styles from './ModePicture.module.css';
import { SCENES, type Scene } from './scenes';

const FIGURE_SIZE = 120;

const hexesOf = ({ upper, lower }: Scene) =>
  [upper, lower].flatMap((row, r) =>
    row.flatMap((terrain, index) =>
      terrain
        ? { Ground: art.terrain[terrain], at: translate(hexCentre({ q: index - 2, r })) }
        : [],
    ),
  );

export function ModePicture({ mode, className }: { mode: RoomMode; className?: string }) {
  const clip = useId();
  const scene = SCENES[mode];
  const hexes = hexesOf(scene);
  return (
    <svg
      aria-hidden
      viewBox="-330 -160 660 320"
      preserveAspectRatio="xMidYMid slice"
      className={classes(styles.picture, className)}
    >
      <clipPath id={clip}>
        <path d={hexOutline(HEX_RADIUS - 3)} />
      </clipPath>
      <g transform="translate(0 -60) scale(.8)">
        {hexes.map(({ at }) => (
          <path key={at} transform={at} d={hexOutline(HEX_RADIUS)} className={styles.coast} />
        ))}
        {hexes.map(({ Ground, at }) => (
          <g key={at} transform={at} clipPath={`url(#${clip})`}>
            <Ground />
          </g>
        ))}
      </g>
      {scene.figures.map(([picture, x, y, size = FIGURE_SIZE], index) => (
        <g key={index} transform={translate({ x: x - size / 2, y: y - size / 2 })}>
          {cloneElement(picture, { size })}
        </g>
      ))}
    </svg>
  );
}
