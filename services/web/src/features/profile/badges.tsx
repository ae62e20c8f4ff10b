import type { ReactNode } from 'react';
import type { Achievement } from '@/api/protocol';
import { CREAM, GOLD, INK } from '@/game/art/palette';
import { Picture } from '@/ui/Picture';

const SEATS = [0, 60, 120, 180, 240, 300];
/** Turns about the wreath's middle, from its foot. */
const LEAVES = [22, 54, 86, 118, 150];

/** Each is a field's colour and a motif, on a grid of 48 by 48. */
const BADGES: Record<Achievement, [string, ReactNode]> = {
  first_win: [
    '#0f6b6b',
    <>
      <path d="M15 30 13 18l6.5 5L24 14l4.5 9L35 18l-2 12Z" fill={GOLD} />
      <path d="M15 30h18v3.5H15Z" fill={CREAM} />
    </>,
  ],
  regular: [
    '#b5563a',
    <path
      d="M16 17v14m5.3-14v14m5.4-14v14M32 17v14M13 28l22-8"
      stroke={CREAM}
      strokeWidth="2.4"
      fill="none"
    />,
  ],
  both_awards: [
    '#5b4b9a',
    <>
      <path d="m24 12 9 3.5V23q0 8-9 12-9-4-9-12v-7.5Z" fill={CREAM} />
      <path d="m12 30 8-7 7 3 9-7" stroke={INK} strokeWidth="5.5" fill="none" />
      <path d="m12 30 8-7 7 3 9-7" stroke={GOLD} strokeWidth="3" fill="none" />
    </>,
  ],
  master_builder: [
    '#566a78',
    <>
      <path d="M16 33V22l-2-2v-6h4.5v3h3.2v-3h4.6v3h3.2v-3H34v6l-2 2v11Z" fill={CREAM} />
      <path d="M21 33v-5a3 3 0 0 1 6 0v5Z" fill={GOLD} />
    </>,
  ],
  islander: [
    '#2f8fb0',
    <>
      <path d="M23 28q2-5 1-10" fill="none" strokeWidth="2" />
      <path d="M24 18q-5-6-9 1 5-2 9-1 5-1 9 2-3-8-9-2Z" fill="#7fcf7a" />
      <path d="M12 32q10-10 20 0Zm17-4q3-4 7 0Z" fill={GOLD} />
    </>,
  ],
  full_table: [
    '#3f7d45',
    <>
      <circle cx="24" cy="24" r="6" fill={CREAM} />
      {SEATS.map((angle) => (
        <circle
          key={angle}
          cx="24"
          cy="13"
          r="3.2"
          transform={`rotate(${angle} 24 24)`}
          fill={angle ? CREAM : GOLD}
        />
      ))}
    </>,
  ],
  siege_win: [
    '#8c2f39',
    <>
      <path d="M24 24V10.5" fill="none" strokeWidth="1.6" />
      <path d="M24 10.5h9l-2.5 3 2.5 3h-9Z" fill={GOLD} />
      <path
        d="M13 33v-9l2.2-3.5 2.2 3.5 2.2-3.5 2.2 3.5 2.2-3.5 2.2 3.5 2.2-3.5 2.2 3.5 2.2-3.5L35 24v9Z"
        fill={CREAM}
      />
      <path d="M17.4 24v9m4.4-9v9m4.4-9v9m4.4-9v9M13 29h22" fill="none" strokeWidth=".9" />
    </>,
  ],
  defender: [
    '#27506e',
    <>
      {LEAVES.flatMap((angle) => [angle, -angle]).map((angle) => (
        <path
          key={angle}
          d={angle > 0 ? 'M27.5 34q-3 5-8 2.5 3-5 8-2.5Z' : 'M20.5 34q3 5 8 2.5-3-5-8-2.5Z'}
          transform={`rotate(${angle} 24 24)`}
          fill={GOLD}
          strokeWidth=".9"
        />
      ))}
      <path d="m24 17 5.5 2v4.5q0 5-5.5 7.5-5.5-2.5-5.5-7.5V19Z" fill={CREAM} />
    </>,
  ],
  two_capitals: [
    '#8a4a7d',
    <>
      {[0, 13].map((shift) => (
        <g key={shift} transform={`translate(${shift})`}>
          <path d="M13.5 33V22h8v11Z" fill={CREAM} />
          <path d="m13 22-1-7 3.2 2.8 2.3-4.3 2.3 4.3L23 15l-1 7Z" fill={GOLD} />
          <path d="M16 33v-4a1.5 1.5 0 0 1 3 0v4Z" fill={INK} />
        </g>
      ))}
    </>,
  ],
  scenario_win: [
    '#3b6f9c',
    <>
      <circle cx="24" cy="24" r="10" fill={CREAM} />
      <path
        d="m24 24 6.5-6.5L27 24l3.5 6.5L24 27l-6.5 3.5L21 24l-3.5-6.5L24 21Z"
        fill={INK}
        stroke="none"
      />
      <path d="m24 10.5 3 10.5 10.5 3L27 27l-3 10.5L21 27l-10.5-3L21 21Z" fill={GOLD} />
      <circle cx="24" cy="24" r="1.8" fill={CREAM} />
    </>,
  ],
  team_win: [
    '#b06a1f',
    <>
      {[
        { shift: 0, fill: CREAM },
        { shift: 10, fill: GOLD },
      ].map(({ shift, fill }) => (
        <g key={shift} transform={`translate(${shift})`} fill={fill}>
          <path d="M12 33q0-9 7-9t7 9Z" />
          <circle cx="19" cy="18.5" r="4.2" />
        </g>
      ))}
    </>,
  ],
  duel_win: [
    '#44425c',
    <>
      {[45, -45].map((angle) => (
        <g key={angle} transform={`rotate(${angle} 24 23)`}>
          <path d="M22 29V12l2-3.5L26 12v17Z" fill={CREAM} />
          <path d="M19 29h10v2.4h-3.6V37h-2.8v-5.6H19Z" fill={GOLD} />
        </g>
      ))}
    </>,
  ],
};

export function Badge({ of }: { of: Achievement }) {
  const [field, motif] = BADGES[of];
  return (
    <Picture size={50} strokeLinejoin="round" strokeLinecap="round">
      <path
        d="m24 2.5 18.5 10.7v21.6L24 45.5 5.5 34.8V13.2Z"
        fill={field}
        stroke={GOLD}
        strokeWidth="3"
      />
      <g stroke={INK} strokeWidth="1.2">
        {motif}
      </g>
    </Picture>
  );
}
