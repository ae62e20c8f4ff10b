import type { CSSProperties } from 'react';
import { art } from '@/game/art/manifest';
import { TRACK_COLOURS } from '@/game/art/palette';
import { CardPicture, SupplyPicture } from '@/game/art/pictures';
import { BoltPicture } from '@/game/art/scenarioPictures';
import { TrackPicture } from '@/game/art/siegePictures';
import type { Point } from '@/game/board/geometry';
import { useIsStill } from '@/game/board/useIsStill';
import { useTable } from '@/game/table/table';
import { Picture } from '@/ui/Picture';
import styles from './FlyingCards.module.css';
import { isSupply, transfersOf, type Anchor, type Transfer } from './transfers';
import { useExpiringList } from './useExpiringList';
import { useNewSteps } from './useNewSteps';

const CARDS_MAX = 20;
const STAGGER_MS = 70;
/** The last of the most cards has landed by then. */
const LIFE_MS = 2_700;

interface Flight {
  face: Transfer['face'];
  from: Point;
  to: Point;
  delayMs: number;
}

const boxOf = (anchor: Anchor) =>
  document.querySelector(`[data-anchor="${anchor}"]`)?.getBoundingClientRect();

/** The board stands in for whatever is not on this screen, and its rim for a hex out of view. */
function locate(anchor: Anchor): Point {
  const board = boxOf('board') ?? new DOMRect();
  const { left, top, width, height } = boxOf(anchor) ?? board;
  const [x, y] = [left + width / 2, top + height / 2];
  if (!anchor.startsWith('hex')) return { x, y };
  return {
    x: Math.min(board.right, Math.max(board.left, x)),
    y: Math.min(board.bottom, Math.max(board.top, y)),
  };
}

function Face({ face }: Pick<Flight, 'face'>) {
  if (face === 'development') return <CardPicture card="back" size="100%" />;
  if (face === 'bolt') return <BoltPicture size="100%" />;
  if (face === 'hidden') {
    return (
      <Picture size="100%">
        <art.SupplyBack />
      </Picture>
    );
  }
  if (!isSupply(face)) {
    return (
      <span className={styles.card} style={{ background: TRACK_COLOURS[face] }}>
        <TrackPicture track={face} size="100%" />
      </span>
    );
  }
  return (
    <span className={styles.card} style={{ background: art.supplyGround[face] }}>
      <SupplyPicture supply={face} size="100%" />
    </span>
  );
}

/** Cards that change hands, flying from where they were to where they are. */
export function FlyingCards() {
  const table = useTable();
  const still = useIsStill();
  const [flights, add] = useExpiringList<Flight>(LIFE_MS, CARDS_MAX);
  useNewSteps((steps) => {
    if (still || document.hidden) return;
    const transfers = steps.flatMap((step) => transfersOf(table, step)).slice(-CARDS_MAX);
    add(
      transfers.map(({ face, from, to }, index) => ({
        face,
        from: locate(from),
        to: locate(to),
        delayMs: index * STAGGER_MS,
      })),
    );
  });
  return (
    <div aria-hidden className={styles.sky}>
      {flights.map(({ key, face, from, to, delayMs }) => (
        <span
          key={key}
          data-flight
          className={styles.flight}
          style={
            {
              '--from': `${from.x}px ${from.y}px`,
              '--to': `${to.x}px ${to.y}px`,
              '--delay': `${delayMs}ms`,
            } as CSSProperties
          }
        >
          <Face face={face} />
        </span>
      ))}
    </div>
  );
}
