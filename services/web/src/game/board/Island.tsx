import { useLingui } from '@lingui/react';
import { memo, useId } from 'react';
import type { Edge, Harbor, Layout } from '@/api/protocol';
import { boardArt } from '@/game/art/boardArt';
import { harborName } from '@/game/words/words';
import {
  bearing,
  cornerPoint,
  distance,
  edgeCorners,
  HEX_RADIUS,
  hexCentre,
  hexKey,
  hexOutline,
  translate,
  type Axial,
  type Point,
} from './geometry';
import labels from './labels.module.css';
import { harborPoint, TOKEN_OFFSET } from './placement';
import { hexName } from './siteNames';
import { isLand } from './tiles';

const TILE = hexOutline(HEX_RADIUS - 5);

/** From the open water inwards: each band is the island's outline, stroked this wide. */
const SHORE_BANDS = [
  { colour: 'var(--water-shallow)', width: 150, opacity: 0.3 },
  { colour: 'var(--water-shallow)', width: 96, opacity: 0.75 },
  { colour: 'var(--foam)', width: 54, opacity: 1 },
  { colour: 'var(--sand-wet)', width: 44, opacity: 1 },
  { colour: 'var(--sand)', width: 32, opacity: 1 },
];

export const outlineOf = (hexes: Axial[]) =>
  hexes.map((hex) => hexOutline(HEX_RADIUS, hexCentre(hex))).join('');

export function HarborBadge({ kind }: Pick<Harbor, 'kind'>) {
  const Supply = kind === 'any' ? undefined : boardArt.supply[kind];
  return <boardArt.HarborSign rate={Supply ? 2 : 3}>{Supply && <Supply />}</boardArt.HarborSign>;
}

/** From each corner of a harbor's edge to its sign. */
export function Piers({ edge, sign }: { edge: Edge; sign: Point }) {
  return edgeCorners(edge)
    .map(cornerPoint)
    .map((corner, index) => (
      <g key={index} transform={`${translate(corner)} rotate(${bearing(corner, sign)})`}>
        <boardArt.Pier length={distance(corner, sign)} />
      </g>
    ));
}

function HarborSite({ board, harbor }: { board: Layout; harbor: Harbor }) {
  const sign = harborPoint(board, harbor);
  return (
    <g role="img" aria-label={harborName(harbor)}>
      <Piers edge={harbor.edge} sign={sign} />
      <g transform={translate(sign)}>
        <g className={labels.label}>
          <HarborBadge kind={harbor.kind} />
        </g>
      </g>
    </g>
  );
}

/** The hexes, their numbers and the harbors, which seldom change during a match. */
export const Island = memo(function Island({ board }: { board: Layout }) {
  useLingui();
  const id = useId();
  const land = outlineOf(board.hexes.filter(isLand));
  const sea = outlineOf(board.hexes.filter((hex) => !isLand(hex)));
  return (
    <>
      {/* Each scene is drawn once and reused, so that a map of hundreds of hexes stays light. */}
      <defs>
        <clipPath id={`${id}tile`}>
          <path d={TILE} />
        </clipPath>
        {Object.entries(boardArt.terrain).map(([terrain, Scene]) => (
          <g key={terrain} id={id + terrain}>
            <g clipPath={`url(#${id}tile)`}>
              <Scene />
            </g>
            {terrain !== 'sea' && terrain !== 'mist' && (
              <path
                d={TILE}
                fill="none"
                stroke="#4a3a1a"
                strokeOpacity=".28"
                strokeWidth="2.5"
                strokeLinejoin="round"
              />
            )}
          </g>
        ))}
      </defs>
      {sea && <path d={sea} fill="var(--sea)" stroke="var(--sea-line)" strokeWidth="3" />}
      {SHORE_BANDS.map(({ colour, width, opacity }) => (
        <path
          key={width}
          d={land}
          fill={colour}
          stroke={colour}
          strokeWidth={width}
          strokeLinejoin="round"
          opacity={opacity}
        />
      ))}
      {board.hexes.map((hex) => (
        <g
          key={hexKey(hex)}
          {...(hex.terrain !== 'sea' && { role: 'img', 'aria-label': hexName(hex) })}
          data-anchor={`hex ${hexKey(hex)}`}
          transform={translate(hexCentre(hex))}
        >
          <use href={`#${id}${hex.terrain}`} />
          {hex.number !== null && (
            <g transform={translate(TOKEN_OFFSET)}>
              <g className={labels.label}>
                <boardArt.NumberToken number={hex.number} />
              </g>
            </g>
          )}
        </g>
      ))}
      {board.harbors.map((harbor) => (
        <HarborSite key={harbor.edge} board={board} harbor={harbor} />
      ))}
    </>
  );
});
