// The pieces of Siege, drawn around the origin, in the board's units (a hex has radius 100).
import type { Track } from '@/api/protocol';
import { STEEL } from './cardPaints';
import { CREAM, GOLD, INK, TRACK_COLOURS } from './palette';
import { Body, type PieceProps } from './pieces';
import { TrackSeal } from './siegeSigns';

export type GuardState = 'inactive' | 'active' | 'ready';

export const TIMBER = '#d9a55f';

const outline = { stroke: INK, strokeWidth: 3, strokeLinejoin: 'round' } as const;
const halo = { stroke: CREAM, strokeWidth: 8, strokeLinejoin: 'round' } as const;

/** A shape that is nobody's, with the same halo and outline as a piece. */
function Part({ shape, fill }: { shape: string; fill: string }) {
  return (
    <>
      <path d={shape} {...halo} />
      <path d={shape} fill={fill} {...outline} />
    </>
  );
}

const RAYS = 12;
const SUNBURST = `M${Array.from({ length: 2 * RAYS }, (_, point) => {
  const [angle, reach] = [(point * Math.PI) / RAYS, point % 2 ? 37 : 49];
  return `${(reach * Math.sin(angle)).toFixed(1)} ${(-reach * Math.cos(angle)).toFixed(1)}`;
}).join('L')}Z`;

/** Behind a Guard that is ready. */
const Sunburst = () => <path d={SUNBURST} fill="#ffd23e" {...outline} strokeWidth="2.5" />;

const BLADE = 'M0-50 7-39V24H-7v-63Z';

/**
 * A shield that bears its rank, if that is known. Its outline tells the state: an inactive Guard's
 * leans and is bare, an active one's has swords crossed behind it, and a ready one's has rays too.
 */
export function Guard({
  paint,
  rank,
  state,
}: PieceProps & { rank: number | null; state: GuardState }) {
  const atRest = state === 'inactive';
  return (
    <>
      {state === 'ready' && <Sunburst />}
      {!atRest &&
        [-42, 42].map((lean) => (
          <g key={lean} transform={`rotate(${lean})`}>
            <Part shape="M-12 25h24v6H3.5v11h-7V31H-12Z" fill={GOLD} />
            <Part shape={BLADE} fill={STEEL} />
          </g>
        ))}
      <g transform={atRest ? 'rotate(-16) scale(.92)' : undefined}>
        <Body
          shape="M0-29q10 5 23 4V3Q23 22 0 32-23 22-23 3v-28q13 1 23-4Z"
          shaded="M-21 11h42Q16 25 0 32q-16-7-21-21Z"
          paint={paint}
        />
        <g fill={paint.contrast}>
          <text y="7" textAnchor="middle" fontSize="38" fontWeight="900">
            {rank}
          </text>
          <path d={paint.mark} transform="translate(0 20)" />
        </g>
      </g>
    </>
  );
}

/** Each stake's place across the front of a Stronghold, and that of its foot. */
const STAKES = [-36, 36, -24, 24, -12, 12, 0].map((x) => ({ x, y: 38 - (x * x) / 110 }));

const stake = ({ x, y }: { x: number; y: number }) => `M${x - 6} ${y}v-19l6-9 6 9v19Z`;

/** Drawn over its Stronghold. */
export function Palisade() {
  return (
    <>
      <path d={STAKES.map(stake).join('')} {...halo} strokeWidth="7" />
      {STAKES.map((each) => (
        <path key={each.x} d={stake(each)} fill={TIMBER} {...outline} strokeWidth="2.5" />
      ))}
    </>
  );
}

/** Drawn over its Stronghold: a crown, and the track's seal. Any taller, it would hide a number. */
export function Capital({ track }: { track: Track }) {
  return (
    <>
      <Part shape="M-15-23-20-47l11 8 9-11 9 11 11-8-5 24Z" fill={GOLD} />
      <g transform="translate(31 -13)">
        <circle r="20" {...halo} strokeWidth="6" />
        <circle r="21" fill={INK} />
        <g transform="scale(.84)">
          <TrackSeal track={track} />
        </g>
      </g>
    </>
  );
}

/** What is left of a Stronghold: as low as a Camp, and broken. */
export function Ruin({ paint }: PieceProps) {
  return (
    <>
      <Body
        shape="M-29 21v-38h8v6h7v-14h8l3 12 7-3 3 11 8 2 2 9 8-3 4 7v11Z"
        shaded="M-29-17h8v6h7v32h-15ZM15-3l2 9 8-3 4 7v11H15Z"
        paint={paint}
      />
      <path d="m7-5 2 9-4 6 4 11M-21 21l3-9-4-6" fill="none" {...outline} strokeWidth="2.5" />
      <path d={paint.mark} transform="translate(-5 6)" fill={paint.contrast} />
    </>
  );
}

/** A handcart under an awning in its holder's colour. */
export function Peddler({ paint }: PieceProps) {
  return (
    <>
      <Part shape="M-20-14h4V4h32v-18h4V4h13v5H22v13h-44V4h2Z" fill={TIMBER} />
      <path d="M-12 4q-3-12 4-13 7 1 5 13Z" fill={CREAM} {...outline} strokeWidth="2" />
      <circle cx="6" cy="-2" r="6" fill={GOLD} {...outline} strokeWidth="2" />
      <Body
        shape="M-19-35h38l9 18q-7 8-14 0-7 8-14 0-7 8-14 0-7 8-14 0Z"
        shaded="M-19-35h9l-4 18q-7 8-14 0ZM10-35h9l9 18q-7 8-14 0Z"
        paint={paint}
      />
      <path d={paint.mark} transform="translate(0 -26)" fill={paint.contrast} />
      <circle cy="22" r="11" fill="#96602f" {...outline} />
      <circle cy="22" r="3.5" fill={CREAM} />
    </>
  );
}

/** Rises from behind a Guard that must retreat. */
export const WhiteFlag = () => (
  <g transform="rotate(38)">
    <Part shape="M-2-20v-52h4q9-5 17 0t17 0v26q-9 5-17 0T2-46v26Z" fill="#fff" />
  </g>
);

export function SwapBadge() {
  return (
    <g stroke={CREAM} strokeLinecap="round" strokeLinejoin="round">
      <circle r="21" fill={TRACK_COLOURS.lore} strokeWidth="3" />
      <path d="M-10-6h20l-6-6M10 6h-20l6 6" fill="none" strokeWidth="4" />
    </g>
  );
}
