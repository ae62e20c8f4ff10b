// The parts of an unfinished map, around the origin and in the board's units.
import { memo, useId, type ReactNode } from 'react';
import type { HarborKind, Terrain } from '@/api/protocol';
import { art } from '@/game/art/manifest';
import { HEX_RADIUS, hexOutline } from '@/game/board/geometry';
import { HarborBadge } from '@/game/board/Island';
import { ICONS } from '@/ui/icons';
import { Picture } from '@/ui/Picture';
import styles from './Canvas.module.css';

const TILE = hexOutline(HEX_RADIUS - 4);

export const Ground = memo(function Ground({ terrain }: { terrain?: Terrain }) {
  const id = useId();
  if (!terrain) {
    return (
      <>
        <path d={TILE} className={styles.openLand} />
        <path d={hexOutline(HEX_RADIUS - 20)} className={styles.stitching} />
      </>
    );
  }
  const Scene = art.terrain[terrain];
  return (
    <>
      <clipPath id={id}>
        <path d={TILE} />
      </clipPath>
      {terrain === 'sea' && <path d={TILE} className={styles.sea} />}
      <g clipPath={`url(#${id})`}>
        <Scene />
      </g>
    </>
  );
});

export function Token({ number }: { number?: number }) {
  if (number) return <art.NumberToken number={number} />;
  return (
    <g className={styles.openToken}>
      <circle r="30" />
      <text y="13">?</text>
    </g>
  );
}

export function HarborSign({ kind }: { kind?: HarborKind }) {
  if (!kind) {
    return (
      <>
        <circle r="35" className={styles.openHarbor} />
        <path d={ICONS.anchor} transform="scale(2) translate(-12 -12)" className={styles.anchor} />
      </>
    );
  }
  return <HarborBadge kind={kind} />;
}

/** Dark enough for a white letter, and none is the red of a fault. */
const REGION_COLOURS = [
  '#1f5fbf',
  '#8a3fb8',
  '#a85a00',
  '#1c7a45',
  '#b8307f',
  '#3d4a52',
  '#0b7285',
];

export const regionColour = (index: number) => REGION_COLOURS[index % REGION_COLOURS.length] ?? '';

/** A, B, C: a numeral would be taken for a token. */
const letterOf = (index: number) => (index + 10).toString(36).toUpperCase();

export function RegionSign({ index }: { index: number }) {
  return (
    <g className={styles.regionSign}>
      <rect x="-22" y="-22" width="44" height="44" rx="11" fill={regionColour(index)} />
      <text y="11">{letterOf(index)}</text>
    </g>
  );
}

export function HomeSign({ scale = 1 }: { scale?: number }) {
  return (
    <path d="M0-22 21-3V19H-21V-3Z" transform={`scale(${scale})`} className={styles.homeSign} />
  );
}

interface SwatchProps {
  /** How far the drawing reaches from the origin. */
  reach?: number;
  size?: number;
  children: ReactNode;
}

/** One of these drawings, as small as an icon. */
export function Swatch({ reach = HEX_RADIUS, size = 38, children }: SwatchProps) {
  return (
    <Picture size={size} viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}>
      {children}
    </Picture>
  );
}
