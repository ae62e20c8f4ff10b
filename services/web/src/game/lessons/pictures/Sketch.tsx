// A strip of board, drawn by the board's own parts.
import type { ReactNode } from 'react';
import type { Colour, Harbor, Layout, Terrain } from '@/api/protocol';
import type { PieceKind } from '@/game/art/manifest';
import { BoardPicture } from '@/game/board/BoardPicture';
import { cornerPoint, edgeAngle, edgeMiddle, hexCentre, translate } from '@/game/board/geometry';
import { PieceOnBoard } from '@/game/board/Pieces';
import styles from './pictures.module.css';

type Cell = Terrain | [Terrain, number];

/** Four hexes above three. */
export type Rows = [Cell[], Cell[]];

const BOX = { x: -115, y: -125, width: 750, height: 400 };

/** The corners on the zigzag between the two rows, from the left. */
export const CORNERS = ['0,0,S', '0,1,N', '1,0,S', '1,1,N', '2,0,S', '2,1,N', '3,0,S'] as const;

/** Each leads from the corner of the same index to the next. */
export const EDGES = ['0,1,NW', '0,1,NE', '1,1,NW', '1,1,NE', '2,1,NW', '2,1,NE'] as const;

function layoutOf(rows: Rows, harbors: Harbor[]): Layout {
  const hexes = rows.flatMap((row, r) =>
    row.map((cell, q) => {
      const [terrain, number = null] = typeof cell === 'string' ? [cell] : cell;
      return { q, r, terrain, number };
    }),
  );
  return { hexes, harbors, warden: null, pirate: null };
}

interface SketchProps {
  rows: Rows;
  harbors?: Harbor[];
  children?: ReactNode;
}

export function Sketch({ rows, harbors = [], children }: SketchProps) {
  return (
    <BoardPicture board={layoutOf(rows, harbors)} box={BOX} label="">
      {children}
    </BoardPicture>
  );
}

type Sites = Partial<Record<PieceKind, readonly string[]>>;

const BUILDINGS_LAST = ['trail', 'ship', 'camp', 'stronghold'] as const;

export function Built({ colour = 'orange', ...sites }: Sites & { colour?: Colour }) {
  return BUILDINGS_LAST.flatMap((kind) =>
    sites[kind]?.map((at) => <PieceOnBoard key={at} kind={kind} at={at} colour={colour} />),
  );
}

type Place = { corner: string } | { edge: string; along?: boolean } | { hex: [number, number] };

function poseAt(place: Place): string {
  if ('corner' in place) return translate(cornerPoint(place.corner));
  if ('hex' in place) return translate(hexCentre({ q: place.hex[0], r: place.hex[1] }));
  const turn = place.along ? edgeAngle(place.edge) : 0;
  return `${translate(edgeMiddle(place.edge))} rotate(${turn})`;
}

type OnProps = Place & { x?: number; y?: number; children: ReactNode };

/** Sets a drawing on a place of the sketch, or so far from it. */
export function On({ x = 0, y = 0, children, ...place }: OnProps) {
  return <g transform={`${translate({ x, y })} ${poseAt(place)}`}>{children}</g>;
}

/** What somebody gains or loses, in a bubble, with the picture of it if there is one. */
export function Gain({ count, children }: { count: number; children?: ReactNode }) {
  const width = children ? 132 : 84;
  return (
    <g transform={`translate(${-width / 2} -32)`} className={styles.gain}>
      <rect width={width} height="64" rx="32" />
      <text x="42" y="46">
        {count < 0 ? `−${-count}` : `+${count}`}
      </text>
      <g transform="translate(72 8)">{children}</g>
    </g>
  );
}
