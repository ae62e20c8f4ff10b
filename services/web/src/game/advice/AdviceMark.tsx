import { msg, t } from '@lingui/core/macro';
import { use, useEffect, useEffectEvent } from 'react';
import type { Colour, Move } from '@/api/protocol';
import { hexOutline, type Point } from '@/game/board/geometry';
import { MoveTrace } from '@/game/board/MoveTrace';
import { PieceOnBoard } from '@/game/board/Pieces';
import { placeOf, pointOf, wayOf, type Place } from '@/game/board/places';
import { useProjection } from '@/game/board/projection';
import type { PieceSpot } from '@/game/board/spots';
import { CameraControlContext } from '@/game/board/useCamera';
import { ICONS } from '@/ui/icons';
import styles from './AdviceMark.module.css';

/** A move that a bot advises, or the one that was played in its stead. */
export type MarkKind = 'advised' | 'played';

/** The two differ in shape, line and sign, and their badges stay apart even on one place. */
const LOOKS = {
  advised: {
    name: msg`The advised place`,
    outline: 'M-54 0a54 54 0 1 0 108 0a54 54 0 1 0-108 0Z',
    hexRadius: 88,
    icon: ICONS.lightbulb,
    badgeAt: 'translate(42 -44)',
  },
  played: {
    name: msg`The site of the move played`,
    outline: 'M-44-44h88v88h-88Z',
    hexRadius: 74,
    icon: ICONS.close,
    badgeAt: 'translate(-44 -44)',
  },
};

/** So that the marks of two edges at one corner leave each other, and its building, in view. */
const EDGE_SCALE = 0.72;

function Badge({ kind }: { kind: MarkKind }) {
  return (
    <>
      <circle r="21" className={styles.badge} />
      <path
        d={LOOKS[kind].icon}
        transform="scale(1.2) translate(-12 -12)"
        className={styles.sign}
      />
    </>
  );
}

/** The badge of a mark, to stand beside the words for its move. */
export function MarkBadge({ kind }: { kind: MarkKind }) {
  return (
    <svg aria-hidden viewBox="-24 -24 48 48" width="24" height="24" className={styles[kind]}>
      <Badge kind={kind} />
    </svg>
  );
}

function Ring({ at, kind, place }: { at: Point; kind: MarkKind; place: Place }) {
  const { upright, laid } = useProjection();
  const look = LOOKS[kind];
  const outline = place.hex ? hexOutline(look.hexRadius) : look.outline;
  const scale = place.edge ? EDGE_SCALE : 1;
  return (
    <g
      role="img"
      aria-label={t(look.name)}
      transform={`${upright(at)} scale(${scale})`}
      className={styles[kind]}
    >
      <g transform={laid(at)}>
        <path d={outline} className={styles.casing} />
        <path d={outline} className={styles.ring} />
      </g>
      <g transform={look.badgeAt}>
        <Badge kind={kind} />
      </g>
    </g>
  );
}

/** Brings the move's place into view, on a board that is zoomed or too large to read. */
export function ZoomToAdvice({ move }: { move: Move }) {
  const cameraControl = use(CameraControlContext);
  const show = useEffectEvent((point: Point) => cameraControl?.closeIn(point));
  useEffect(() => {
    const point = pointOf(placeOf(move));
    if (point) show(point);
  }, [move]);
  return null;
}

/** The piece that a move builds or sails, if it is one of the base game. */
function spotOf(move: Move): PieceSpot | undefined {
  switch (move.type) {
    case 'trail':
    case 'ship':
    case 'camp':
    case 'stronghold':
      return { kind: move.type, at: move.at };
    case 'move_ship':
      return { kind: 'ship', at: move.to };
    default:
      return undefined;
  }
}

interface AdviceMarkProps {
  move: Move;
  colour: Colour;
  kind?: MarkKind;
}

/** Shows where a move would be made. A move that has no place leaves no mark. */
export function AdviceMark({ move, colour, kind = 'advised' }: AdviceMarkProps) {
  const place = placeOf(move);
  const [point, way, spot] = [pointOf(place), wayOf(move), spotOf(move)];
  return (
    <g pointerEvents="none">
      {way && <MoveTrace {...way} />}
      {point && <Ring at={point} kind={kind} place={place} />}
      {spot && <PieceOnBoard {...spot} colour={colour} faint />}
    </g>
  );
}
