import { boardArt } from '@/game/art/boardArt';
import { CREAM, GOLD, INK } from '@/game/art/palette';
import { hexOutline } from '@/game/board/geometry';
import { Picture } from '@/ui/Picture';

const COLOURS = ['red', 'blue', 'orange', 'green', 'purple', 'pink', 'white'] as const;
const SUPPLIES = Object.values(boardArt.supply);
/** The lower end of the cloth: a swallowtail, a point, or three tongues. */
const CLOTHS = ['M8 6h32v39l-16-8-16 8Z', 'M8 6h32v30L24 46 8 36Z', 'M8 6h32v38l-8-5-8 6-8-6-8 5Z'];

const pick = <T,>(choices: readonly T[], id: number) => choices[id % choices.length] as T;

/** A club's id decides its banner. The three lists have coprime lengths, so all mixtures occur. */
export function ClubBanner({ id, size }: { id: number; size: number }) {
  const { fill, shade } = boardArt.paint[pick(COLOURS, id)];
  const emblem = { Supply: pick(SUPPLIES, id) };
  return (
    <Picture size={size}>
      <g stroke={INK} strokeWidth="1.2" strokeLinejoin="round">
        <path d={pick(CLOTHS, id)} fill={fill} />
        <path d="M8 6h32v3.5H8Z" fill={shade} />
        <rect x="4" y="3" width="40" height="3.6" rx="1.8" fill={GOLD} />
        <path d={hexOutline(12.5, { x: 24, y: 23.5 })} fill={CREAM} />
      </g>
      <g transform="translate(15.4 14.9) scale(0.36)">
        <emblem.Supply />
      </g>
    </Picture>
  );
}
