// What the scenarios put on the board, drawn around the origin in the board's units.
import type { ReactNode } from 'react';
import { CREAM, GOLD, INK, type PlayerPaint } from './palette';
import { Body, type PieceProps } from './pieces';
import { Bolt, CLOTH, THATCH } from './scenarioSigns';

export const FORT_STONE = '#6f6a80';
export const FORT_SHADE = '#4b4759';
export const FLEET_SAIL = '#8f1d2c';
export const RIBBON = '#d9483b';

const FIGURES = { textAnchor: 'middle', fontWeight: 900 } as const;

/** Square-rigged, with a ram and a row of shields, so that it is never taken for a plain Ship. */
export function Warship({ paint }: PieceProps) {
  const hull = 'M-39-8l9 9h60l8-9 1 16 7 8-12 1q-5 6-15 6h-36Q-37 21-39-8Z';
  return (
    <>
      <Body
        shape={`M-21-37h42q7 17 0 33H3V1h-6v-5h-18q5-16 0-33Z${hull}`}
        shaded={hull}
        paint={paint}
      />
      <path d={paint.mark} transform="translate(2 -20) scale(1.4)" fill={paint.contrast} />
      {[-18, 0, 18].map((x) => (
        <circle key={x} cx={x} cy="8" r="8.5" fill={GOLD} stroke={INK} strokeWidth="2.5" />
      ))}
    </>
  );
}

/** It belongs to nobody. Its flag shows whose lane ends there. */
export function Fort({ paint }: PieceProps) {
  const walls = 'M-34 28l5-34-4-4v-16h13v8h12v-8H8v8h12v-8h13v16l-4 4 5 34Z';
  return (
    <>
      <Body shape="M-14-26v-32h42l-8 13 8 13h-38v6Z" shaded="M-14-26v-32h4v32Z" paint={paint} />
      <path d={paint.mark} transform="translate(5 -45) scale(1.2)" fill={paint.contrast} />
      <Body
        shape={walls}
        shaded="M20-26h13v16l-4 4 5 34H20Z"
        paint={{ ...paint, fill: FORT_STONE, shade: FORT_SHADE }}
      />
    </>
  );
}

/** A Fort's, on a shield. */
export function Strength({ strength }: { strength: number }) {
  return (
    <g transform="translate(0 4)">
      <path d="M-18-18h36V4q0 13-18 20Q-18 17-18 4Z" fill={CREAM} stroke={INK} strokeWidth="3" />
      <text y="13" fontSize="35" fill={INK} {...FIGURES}>
        {strength}
      </text>
    </g>
  );
}

function Galley({ at }: { at: string }) {
  const shape = 'M-4-40Q22-26 24 2h-40Q-4-16-4-40ZM-30 2h62Q26 20 14 20h-28Q-26 20-30 2Z';
  return (
    <g transform={at} strokeLinejoin="round">
      <path d={shape} fill={FLEET_SAIL} stroke={CREAM} strokeWidth="9" paintOrder="stroke" />
      <path d="M-30 2h62Q26 20 14 20h-28Q-26 20-30 2Z" fill="#292c3e" />
      <path d="M-4-22 16-17M-8-10l29 3" stroke={CREAM} strokeWidth="4" />
      <path d={shape} fill="none" stroke="#15161f" strokeWidth="3" />
    </g>
  );
}

export function Fleet() {
  return (
    <>
      <Galley at="translate(-27 -8) scale(.8)" />
      <Galley at="translate(27 -12) scale(.8)" />
      <Galley at="translate(0 22)" />
    </>
  );
}

export const ARROW = 'M-10-17 12 0-10 17-4 0Z';

/** Points along the x axis. */
export function LoopArrow() {
  return (
    <path
      d={ARROW}
      transform="scale(1.3)"
      fill={CREAM}
      stroke={FLEET_SAIL}
      strokeWidth="2.5"
      strokeLinejoin="round"
    />
  );
}

/** A step of the fleet's loop: from the middle of a hex, along the x axis to that of the next. */
export function LoopStep() {
  return (
    <path
      d="M38 0H140"
      stroke={CREAM}
      strokeWidth="6"
      strokeDasharray="0 16"
      strokeLinecap="round"
    />
  );
}

/** An edge of a lane, along the x axis. It is broken, so that it is never taken for a piece. */
export function LaneEdge({ paint }: PieceProps) {
  const dashes = 'M-37 0h12M-6 0H6M25 0h12';
  return (
    <g fill="none" strokeLinecap="round">
      <path d={dashes} stroke={paint.line ?? INK} strokeWidth="16" />
      <path d={dashes} stroke={paint.fill} strokeWidth="10" />
    </g>
  );
}

/** Each about 36 units wide. The 3D board uses them too. */
export const GLYPHS = {
  anchor: 'M-3-17h6v6h7v5H3V9q6-1 8-7l6 2Q13 15 0 17-13 15-17 4l6-2q2 6 8 7V-6h-7v-5h7Z',
  wall: 'M-17 13v-26h8v6h5v-6h8v6h5v-6h8v26H5V7Q0-1-5 7v6Z',
  bridge: 'M-19-9Q0-17 19-9v21h-8Q10-2 0-2t-11 14h-8Z',
};

export interface Plaque {
  fill: string;
  ink: string;
  glyph: string;
}

export const DESERT_PLAQUE: Plaque = { fill: '#9c4320', ink: CREAM, glyph: GLYPHS.wall };
export const STRAIT_PLAQUE: Plaque = { fill: '#12577a', ink: CREAM, glyph: GLYPHS.bridge };

export const landingPlaque = ({ fill, contrast }: PlayerPaint): Plaque => ({
  fill,
  ink: contrast,
  glyph: GLYPHS.anchor,
});

/** Marks a corner. It is wide enough to show around a Camp. */
export function CornerPlaque({ fill, ink, glyph }: Plaque) {
  return (
    <>
      <circle r="31" fill={CREAM} stroke={INK} strokeWidth="2.5" />
      <circle r="26" fill={fill} />
      <path d={glyph} fill={ink} />
    </>
  );
}

/** Along the x axis: the edge where a Ship takes a gift. */
export function GiftEdge() {
  return (
    <g strokeLinecap="round">
      <path d="M-38 0h76" stroke={INK} strokeWidth="22" />
      <path d="M-38 0h76" stroke={CREAM} strokeWidth="17" />
      <path d="M-38 0h77" stroke={RIBBON} strokeWidth="12" strokeDasharray="0 19" />
    </g>
  );
}

/** A parcel, square so that a harbor in it is never taken for one that works. */
export function Parcel({ fill, children }: { fill: string; children: ReactNode }) {
  return (
    <g stroke={INK} strokeWidth="3" strokeLinejoin="round">
      <path d="M0-31q-24 2-21-12 9-10 21 12 12-22 21-12Q24-29 0-31Z" fill={RIBBON} />
      <rect x="-32" y="-32" width="64" height="66" rx="10" fill={fill} />
      <g stroke="none">{children}</g>
    </g>
  );
}

/** Where Ships reach a village. */
export function Jetty() {
  return (
    <>
      <circle r="19" fill="#c99a5b" stroke="#5d3d1f" strokeWidth="4" />
      <circle r="8" fill={CLOTH} stroke={CREAM} strokeWidth="3" />
    </>
  );
}

/** A house that bears the village's number, and in a match its bolts. It fits in a radius of 48. */
export function VillageSign({ number, bolts }: { number: number; bolts?: number }) {
  const isEmpty = bolts === 0;
  const ink = isEmpty ? '#5c5a54' : number === 6 || number === 8 ? '#c2261a' : INK;
  return (
    <g stroke={INK} strokeWidth="3" strokeLinejoin="round">
      <path d="M-31-24h62v64h-62Z" fill={isEmpty ? '#cfcabb' : CREAM} />
      <path d="M-31 13h62v28h-62Z" fill={isEmpty ? '#5c5a54' : '#6e1f48'} />
      <path d="M-40-23 0-47l40 24Z" fill={isEmpty ? '#a39d8c' : THATCH} />
      <g stroke="none" {...FIGURES}>
        <text y="8" fontSize="37" letterSpacing="-1.5" fill={ink}>
          {number}
        </text>
        <g transform={`translate(${bolts === undefined ? -13 : -27} 14) scale(.54)`}>
          <Bolt />
        </g>
        <text x="14" y="37" fontSize="28" fill="#fff">
          {bolts}
        </text>
      </g>
    </g>
  );
}

/** A flag on a buoy, off an island that earns points. It is pale once they are `spent`. */
export function IslandFlag({ points, spent }: { points: number; spent?: boolean }) {
  return (
    <g stroke={INK} strokeWidth="3" strokeLinejoin="round">
      <ellipse cx="-30" cy="28" rx="20" ry="7" fill="#fff" stroke="none" opacity=".5" />
      <path d="M-30-40v58" strokeWidth="5" strokeLinecap="round" />
      <path d="M-42 28q0-15 12-15t12 15Z" fill="#7a522a" />
      <path d="M-30-38h74L33-16 44 6h-74Z" fill={spent ? '#cfcabb' : GOLD} />
      <text x="2" y="-3" fontSize="37" stroke="none" fill={spent ? '#5c5a54' : INK} {...FIGURES}>
        +{points}
      </text>
      {spent && <path d="M-22 0 28-32" stroke="#5c5a54" strokeWidth="4" strokeLinecap="round" />}
    </g>
  );
}

/** A seat's colour and mark, pinned to a sign. */
export function SeatPin({ paint }: PieceProps) {
  return (
    <>
      <circle r="13" fill={paint.fill} stroke={paint.line ?? INK} strokeWidth="2.5" />
      <path d={paint.mark} transform="scale(1.2)" fill={paint.contrast} />
    </>
  );
}
