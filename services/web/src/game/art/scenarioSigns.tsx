// The signs of the scenarios and of teams, drawn on a grid of 48 by 48.
import {
  BARK,
  CREAM,
  DARK,
  GOLD,
  GREEN,
  outline,
  PARCHMENT,
  RED,
  SLATE,
  STEEL,
  TIMBER,
  WATER,
} from './cardPaints';

export const CLOTH = '#b83d7a';
export const THATCH = '#d9a441';
const TEAL = '#0f6b6b';

export function MistSign() {
  return (
    <g {...outline}>
      <path d="M12 30a8 8 0 0 1 0-16 12 12 0 0 1 22-1 8.5 8.5 0 0 1 2 17Z" fill="#eef4f7" />
      <path d="M7 36h20m6 0h8M14 42h6m6 0h11" stroke="#8394a6" strokeWidth="3.5" />
    </g>
  );
}

export function Gift() {
  return (
    <g {...outline}>
      <path d="M24 15Q10 16 11 8q6-8 13 7 7-15 13-7 1 8-13 7Z" fill={RED} />
      <path d="M8 23h32v21H8ZM5 15h38v9H5Z" fill={GOLD} />
      <path d="M20 15h8v29h-8Z" fill={RED} />
    </g>
  );
}

/** A roll of cloth, with its loose end hanging down. */
export function Bolt() {
  return (
    <g {...outline}>
      <path d="M15 22h28v19l-7-3-7 4-7-4-7 3Z" fill="#e07fae" />
      <path d="M12 8h25a8 9 0 0 1 0 18H12Z" fill={CLOTH} />
      <path d="M18 32.5h22M29 10q6 7 0 14" fill="none" stroke={GOLD} strokeWidth="2.5" />
      <ellipse cx="12" cy="17" rx="8" ry="9" fill="#f6c3dc" />
      <path d="M12 17q3-1 2-4-6-2-6 4t7 4" fill="none" strokeWidth="1.5" />
    </g>
  );
}

export function Village() {
  return (
    <g {...outline}>
      <path d="M26 20h16v16H26Z" fill={PARCHMENT} />
      <path d="m22 21 12-15 12 15Z" fill={THATCH} />
      <path d="M7 27h22v16H7Z" fill={CREAM} />
      <path d="M2 28 18 10l16 18Z" fill={THATCH} />
      <path d="M14 43V33h8v10Z" fill={CLOTH} />
    </g>
  );
}

export function MootHall() {
  return (
    <g {...outline}>
      <path d="M7 26h34v17H7Z" fill={PARCHMENT} />
      <path d="m18 3 6 6 6-6" fill="none" strokeWidth="3" />
      <path d="M2 28 24 8l22 20Z" fill={RED} />
      <circle cx="24" cy="20" r="3.5" fill={GOLD} />
      <path d="M19 43v-7a5 5 0 0 1 10 0v7Z" fill={BARK} />
      <path d="M13 28v15m22-15v15" />
    </g>
  );
}

export function Causeway() {
  return (
    <g {...outline}>
      <path d="M3 33h42v8q-5 5-10.5 1T24 42t-10.5 0T3 41Z" fill={WATER} />
      <path d="M3 18h42v19h-5v-5a6 6 0 0 0-12 0v5h-8v-5a6 6 0 0 0-12 0v5H3Z" fill={STEEL} />
      <path d="M2 13h44v6H2Z" fill={TIMBER} />
      <path d="M7 13V8m11 5V8m12 5V8m11 5V8" strokeWidth="3" />
    </g>
  );
}

export function Rampart() {
  return (
    <g {...outline}>
      <path d="M3 42V10h9v7h7.5v-7h9v7H36v-7h9v32Z" fill="#dc8853" />
      <path d="M3 25h42M3 33h14m14 0h14M12 25v8m24-8v8M24 17v8" strokeWidth="1.5" />
      <path d="M18 42v-6a6 6 0 0 1 12 0v6Z" fill={DARK} />
    </g>
  );
}

export function Beacon() {
  return (
    <g {...outline}>
      <path d="m4 6 8 3m-8 8 8-2M44 6l-8 3m8 8-8-2" stroke="#e39a0b" strokeWidth="3" />
      <path d="M18 18q-3-8 6-16 0 5 4 7t2 9Z" fill={GOLD} />
      <path d="m14 45 4-23h12l4 23Z" fill={CREAM} />
      <path d="M16.6 30h14.8l1.2 7H15.4Z" fill={RED} />
      <path d="M14 18h20v5H14Z" fill={SLATE} />
    </g>
  );
}

export function Observatory() {
  return (
    <g {...outline}>
      <path d="m24 18 14-13 6 7-15 12Z" fill={GOLD} />
      <path d="M7 30a15 16 0 0 1 30 0Z" fill="#5a66cf" />
      <path d="M7 30h30v14H7Z" fill={STEEL} />
      <path d="M18 44v-8h8v8Z" fill={DARK} />
      <path d="m9 3 1.5 4 4 1.5-4 1.5L9 14l-1.5-4-4-1.5 4-1.5Z" fill={GOLD} strokeWidth="1" />
    </g>
  );
}

export function Island() {
  return (
    <g {...outline}>
      <path d="M3 42q4-9 21-9t21 9Z" fill={PARCHMENT} />
      <path d="M12 35q10-13 24 0-12 4-24 0Z" fill={GREEN} />
      <path d="M21 5h21l-5 7 5 7H21Z" fill={GOLD} />
      <path d="M21 31V4" strokeWidth="3" />
    </g>
  );
}

/** The two differ in shape, in lightness and in their number. */
const TEAM_EMBLEMS = [
  { shape: 'M7 5h34v20q0 13-17 20Q7 38 7 25Z', fill: GOLD, ink: DARK },
  { shape: 'M8 4h32v41l-16-8-16 8Z', fill: TEAL, ink: CREAM },
] as const;

/** For team 0 or 1, which people know as 1 and 2. */
export function TeamEmblem({ team }: { team: number }) {
  const { shape, fill, ink } = TEAM_EMBLEMS[team === 0 ? 0 : 1];
  return (
    <>
      <path d={shape} fill={fill} {...outline} stroke="var(--text)" />
      <path
        d={team === 0 ? 'm19 16 6-4v20' : 'M18 16q1-5 6.5-5t5.5 6q0 3-12 13h13'}
        fill="none"
        {...outline}
        stroke={ink}
        strokeWidth="5"
      />
    </>
  );
}

export function Teams() {
  return [0, 1].map((team) => (
    <g key={team} transform={`translate(${team * 19 - 3} ${team * 12 + 1}) scale(.72)`}>
      <TeamEmblem team={team} />
    </g>
  ));
}
