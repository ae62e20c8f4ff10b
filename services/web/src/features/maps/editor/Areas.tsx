// What is drawn over the hexes of a draft: its regions, its home, and the place of a fault.
import { useId, type ReactNode } from 'react';
import type { Edge, MapFile } from '@/api/protocol';
import {
  cornerPoint,
  edgeCorners,
  hexCentre,
  hexKey,
  translate,
  type Axial,
  type Point,
} from '@/game/board/geometry';
import { outlineOf } from '@/game/board/Island';
import styles from './Canvas.module.css';
import type { Tool } from './edits';
import { pointsOf, type Places } from './faults';
import { borderOf, homeOf, landOf } from './ground';
import { HomeSign, regionColour, RegionSign } from './pictures';
import { membersOf, regionsOf } from './regions';

const SIGN_OFFSET = { x: 0, y: -58 };

function linesAlong(edges: Edge[]): string {
  const ends = (edge: Edge) => edgeCorners(edge).map(cornerPoint);
  return edges
    .map(
      (edge) =>
        `M${ends(edge)
          .map(({ x, y }) => `${x} ${y}`)
          .join('L')}`,
    )
    .join('');
}

interface AreaProps {
  hexes: Axial[];
  colour: string;
  /** Put on each hex, so that colour is never all that tells areas apart. */
  sign: ReactNode;
}

function Area({ hexes, colour, sign }: AreaProps) {
  const id = useId();
  return (
    <>
      {/* The border lies inside the area, so that two neighbours both show theirs. */}
      <clipPath id={id}>
        <path d={outlineOf(hexes)} />
      </clipPath>
      <path
        d={linesAlong(borderOf(hexes))}
        clipPath={`url(#${id})`}
        stroke={colour}
        className={styles.border}
      />
      {hexes.map((hex) => (
        <g key={hexKey(hex)} transform={`${translate(hexCentre(hex))} ${translate(SIGN_OFFSET)}`}>
          {sign}
        </g>
      ))}
    </>
  );
}

/** Home while it is being painted, and otherwise the regions, if there are several. */
export function Areas({ file, tool }: { file: MapFile; tool: Tool }) {
  if (tool.type === 'home') {
    const home = homeOf(file);
    const keys = new Set(home.map(hexKey));
    const abroad = landOf(file).filter((hex) => !keys.has(hexKey(hex)));
    return (
      <>
        <path d={outlineOf(abroad)} className={styles.abroad} />
        <Area hexes={home} colour="var(--gold-edge)" sign={<HomeSign />} />
      </>
    );
  }
  const regions = regionsOf(file, tool.type === 'region' ? tool.region : undefined);
  if (regions.length === 1 && tool.type !== 'region') return null;
  return regions.map((region, index) => (
    <Area
      key={region}
      hexes={membersOf(file, region)}
      colour={regionColour(index)}
      sign={tool.type === 'region' && <RegionSign index={index} />}
    />
  ));
}

const ringAround = ({ x, y }: Point) => `M${x - 56} ${y}a56 56 0 1 0 0-.1`;

export function FaultMark({ at: { hexes = [], edges = [], corners } }: { at: Places }) {
  // A lane is traced. One edge alone would be lost among the harbors and gifts, so it gets a ring.
  const [traced, ringed] = edges.length > 1 ? [edges, []] : [[], edges];
  const rings = pointsOf({ edges: ringed, corners }).map(ringAround);
  const lines = linesAlong([...borderOf(hexes), ...traced]) + rings.join('');
  return (
    <g className={styles.fault}>
      <path d={lines} />
      <path d={lines} />
    </g>
  );
}
