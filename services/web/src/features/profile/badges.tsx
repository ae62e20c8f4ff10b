import type { ReactNode } from 'react';
import type { Achievement } from '@/api/protocol';
import { CREAM, GOLD, INK } from '@/game/art/palette';
import { Picture } from '@/ui/Picture';

const SEATS = [0, 60, 120, 180, 240, 300];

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
