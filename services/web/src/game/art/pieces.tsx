// Pieces are drawn around the origin, in the board's units (a hex has radius 100).
import { CREAM, GOLD, INK, type PlayerPaint } from './palette';

export interface PieceProps {
  paint: PlayerPaint;
}

/** A pale halo and a dark outline, so that any colour stands out from any terrain. */
export function Body({ shape, shaded, paint }: PieceProps & { shape: string; shaded: string }) {
  return (
    <g strokeLinejoin="round">
      <path d={shape} transform="translate(0 3)" stroke={INK} strokeWidth="10" opacity=".25" />
      <path d={shape} fill={paint.fill} stroke={CREAM} strokeWidth="9" paintOrder="stroke" />
      <path d={shaded} fill={paint.shade} />
      <path d={shape} fill="none" stroke={INK} strokeWidth="3.5" />
    </g>
  );
}

/** Lies along the x axis. */
export function Trail({ paint }: PieceProps) {
  return (
    <>
      <Body
        shape="M-32-9.5h64L39 0l-7 9.5h-64L-39 0Z"
        shaded="M-36 4.5h72l-4 5h-64Z"
        paint={paint}
      />
      <path d={paint.mark} transform="scale(.85)" fill={paint.contrast} />
    </>
  );
}

/** Lies along the x axis under a Ship, and joins it to the next. */
export function Wake({ paint }: PieceProps) {
  return (
    <g fill="none" strokeLinecap="round">
      <path d="M-48 0h96" stroke={CREAM} strokeWidth="16" />
      <path d="M-48 0h96" stroke={INK} strokeWidth="12" />
      <path d="M-48 0h96" stroke={paint.fill} strokeWidth="7" />
    </g>
  );
}

/** Upright wherever it lies, so that it is never taken for a Trail. */
export function Ship({ paint }: PieceProps) {
  return (
    <>
      <Body
        shape="M-9-33Q17-24 21 1h12Q29 21 15 21h-31Q-29 21-33 1h8q3-13 16-21Z"
        shaded="M-33 1h66Q29 21 15 21h-31Q-29 21-33 1Z"
        paint={paint}
      />
      <path d="M-9-30V1m-22 0h62" stroke={INK} strokeWidth="2.5" fill="none" />
      <path d={paint.mark} transform="translate(3 -10)" fill={paint.contrast} />
    </>
  );
}

export function Camp({ paint }: PieceProps) {
  return (
    <>
      <Body shape="M-11-20h24l16 37h-57Z" shaded="M-11-20 5 17h-33Z" paint={paint} />
      <path d="M-11-20 5 17" stroke={INK} strokeWidth="2" />
      <path d="m-11-3 7 20h-14Z" fill={INK} />
      <path d={paint.mark} transform="translate(9.5 0)" fill={paint.contrast} />
    </>
  );
}

export function Stronghold({ paint }: PieceProps) {
  return (
    <>
      <Body
        shape="M-30 23v-38h8v6h7v-24h8v7h4v-7h6v7h4v-7h8v24h7v-6h8v38Z"
        shaded="M15-9h7v-6h8v38H15ZM-30-15h8v6h7v32h-15Z"
        paint={paint}
      />
      <path d="M-7 23V15a7 7 0 0 1 14 0v8Z" fill={paint.line ?? INK} />
      <path d={paint.mark} transform="translate(0 -8) scale(1.25)" fill={paint.contrast} />
    </>
  );
}

export function Warden() {
  const cloak = 'M0-40q16 8 16 26 0 5-3 9 10 14 11 37-24 8-48 0 1-23 11-37-3-4-3-9 0-18 16-26Z';
  return (
    <g strokeLinejoin="round" strokeLinecap="round">
      <ellipse cy="35" rx="29" ry="8" fill={INK} opacity=".35" />
      <path d={cloak} fill="#3b3f55" stroke={CREAM} strokeWidth="8" paintOrder="stroke" />
      <path d="M13-5q10 14 11 37-9 3-19 4Q12 14 4 0Z" fill="#292c3e" />
      <path d={cloak} fill="none" stroke="#15161f" strokeWidth="3" />
      <path d="M0-28q9 6 9 15-2 8-9 9-7-1-9-9 0-9 9-15Z" fill="#101119" />
      <path d="M-5-15l2 1M5-15l-2 1" stroke={GOLD} strokeWidth="3" />
      <circle cx="-12" cy="17" r="13" fill={GOLD} opacity=".3" />
      <path d="M-12 3v6m-5 2 5-3 5 3v12h-10Z" fill={GOLD} stroke="#15161f" strokeWidth="2" />
    </g>
  );
}

export function Pirate() {
  const hull = 'M-44 4h16l4 7h46l5-9h19Q40 34 22 34h-46Q-40 32-44 4Z';
  const sail = 'M-24-34h46q9 19 0 38h-46q7-19 0-38Z';
  return (
    <g strokeLinejoin="round" strokeLinecap="round">
      <path d={`${hull}${sail}M0-34v-12h18`} fill={CREAM} stroke={CREAM} strokeWidth="9" />
      <g stroke="#15161f" strokeWidth="3">
        <path d="M0-47h20l-5 5 5 5H0Z" fill="#e2564a" strokeWidth="2" />
        <path d="M0 12v-59" strokeWidth="4" />
        <path d={sail} fill="#292c3e" />
        <path d={hull} fill="#3b3f55" />
      </g>
      <path d="M-8-26 12-4m0-22L-8-4" stroke={CREAM} strokeWidth="4" />
      <path d="m-9-13 8 7m14-7-8 7" stroke={GOLD} strokeWidth="3" />
      <path d="M-17 22h.1M0 22h.1M17 22h.1" stroke={GOLD} strokeWidth="7" />
    </g>
  );
}
