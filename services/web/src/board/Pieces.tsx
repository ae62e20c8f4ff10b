import { art } from '../art/manifest';
import { NEUTRAL_PAINT } from '../art/palette';
import { PIECE_NAMES } from '../game/words';
import type { Colour, Hex, Layout } from '../protocol';
import { classes } from '../ui/classes';
import {
  edgeAngle,
  hexCentre,
  hexKey,
  hexOutline,
  hexPoint,
  translate,
  type Axial,
} from './geometry';
import { piratePoint, TOKEN_OFFSET, WARDEN_OFFSET } from './placement';
import styles from './Pieces.module.css';
import { hexNameAt } from './siteNames';
import { liesOnEdge, spotName, spotPoint, type PieceSpot } from './spots';

export interface PlacedPiece extends PieceSpot {
  /** Null for the neutral pieces of a player who has left. */
  colour: Colour | null;
  owner: string;
}

/** The halo around the piece built last. */
const MARKS = {
  trail: { rx: 48, ry: 24 },
  ship: { rx: 44, ry: 42, cy: -3 },
  camp: { rx: 38, ry: 38, cy: 2 },
  stronghold: { rx: 44, ry: 44 },
};

const SCALES = { ship: 0.95, camp: 1.17, stronghold: 1.05 };

export function PieceOnBoard({
  kind,
  at,
  colour,
  marked,
}: Omit<PlacedPiece, 'owner'> & { marked?: boolean }) {
  const Drawing = art.piece[kind];
  const paint = colour ? art.paint[colour] : NEUTRAL_PAINT;
  const pose = kind === 'trail' ? `rotate(${edgeAngle(at)})` : `scale(${SCALES[kind]})`;
  return (
    <g transform={`${translate(spotPoint({ kind, at }))} ${pose}`}>
      {marked && <ellipse className={styles.mark} {...MARKS[kind]} />}
      {kind === 'ship' && (
        <g transform={`rotate(${edgeAngle(at)})`}>
          <art.Wake paint={paint} />
        </g>
      )}
      <g
        className={classes(
          kind === 'trail' ? styles.lying : styles.standing,
          marked && styles.arriving,
        )}
      >
        <Drawing paint={paint} />
      </g>
    </g>
  );
}

interface PiecesProps {
  board: Layout;
  pieces: PlacedPiece[];
  /** The site of the piece built last. */
  newest?: string;
}

export function Pieces({ board, pieces, newest }: PiecesProps) {
  const edgesFirst = pieces.toSorted(
    (a, b) => Number(liesOnEdge(b.kind)) - Number(liesOnEdge(a.kind)),
  );
  return edgesFirst.map((piece) => (
    <g
      key={piece.kind + piece.at}
      role="img"
      aria-label={`${piece.owner}’s ${PIECE_NAMES[piece.kind]} on the ${spotName(board, piece)}`}
    >
      <PieceOnBoard {...piece} marked={piece.at === newest} />
    </g>
  ));
}

export function WardenOnBoard({ board, at }: { board: Layout; at: Hex }) {
  const { x, y } = hexPoint(at);
  return (
    <g role="img" aria-label={`The Warden on ${hexNameAt(board, at)}`}>
      <path d={hexOutline(95, { x, y })} className={styles.blocked} />
      <g
        className={styles.figure}
        style={{ translate: `${x + WARDEN_OFFSET.x}px ${y + WARDEN_OFFSET.y}px` }}
      >
        <g className={styles.standing}>
          <art.Warden />
        </g>
      </g>
    </g>
  );
}

export function PirateOnBoard({ board, at }: { board: Layout; at: Hex }) {
  const { x, y } = piratePoint(board, at);
  return (
    <g role="img" aria-label={`The Pirate on ${hexNameAt(board, at)}`}>
      <path d={hexOutline(95, hexPoint(at))} className={styles.blocked} />
      <g className={styles.figure} style={{ translate: `${x}px ${y}px` }}>
        <g className={styles.standing}>
          <art.Pirate />
        </g>
      </g>
    </g>
  );
}

export function LitHexes({ hexes }: { hexes: Axial[] }) {
  return hexes.map((hex) => (
    <g key={hexKey(hex)} transform={translate(hexCentre(hex))}>
      <path d={hexOutline(91)} className={styles.lit} />
      <circle transform={translate(TOKEN_OFFSET)} r="38" className={styles.litToken} />
    </g>
  ));
}
