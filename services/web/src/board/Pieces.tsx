import { art } from '../art/manifest';
import { NEUTRAL_PAINT } from '../art/palette';
import { PIECE_NAMES } from '../game/words';
import type { Colour, Hex, Layout } from '../protocol';
import { edgeAngle, hexCentre, hexKey, hexOutline, translate, type Axial } from './geometry';
import { TOKEN_OFFSET, WARDEN_OFFSET } from './placement';
import styles from './Pieces.module.css';
import { hexNameAt } from './siteNames';
import { spotName, spotPoint, type PieceSpot } from './spots';

export interface PlacedPiece extends PieceSpot {
  /** Null for the neutral pieces of a player who has left. */
  colour: Colour | null;
  owner: string;
}

/** The halo around the piece built last. */
const MARKS = {
  trail: { rx: 48, ry: 24 },
  camp: { rx: 38, ry: 38, cy: 2 },
  stronghold: { rx: 44, ry: 44 },
};

export function PieceOnBoard({
  kind,
  at,
  colour,
  marked,
}: Omit<PlacedPiece, 'owner'> & { marked?: boolean }) {
  const Drawing = art.piece[kind];
  const pose =
    kind === 'trail' ? `rotate(${edgeAngle(at)})` : `scale(${kind === 'camp' ? 1.17 : 1.05})`;
  return (
    <g transform={`${translate(spotPoint({ kind, at }))} ${pose}`}>
      {marked && <ellipse className={styles.mark} {...MARKS[kind]} />}
      <g className={marked ? styles.arriving : undefined}>
        <Drawing paint={colour ? art.paint[colour] : NEUTRAL_PAINT} />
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
  const trailsFirst = pieces.toSorted(
    (a, b) => Number(b.kind === 'trail') - Number(a.kind === 'trail'),
  );
  return trailsFirst.map((piece) => (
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
  const { x, y } = hexCentre({ q: at[0], r: at[1] });
  return (
    <g role="img" aria-label={`The Warden on ${hexNameAt(board, at)}`}>
      <path d={hexOutline(95, { x, y })} className={styles.blocked} />
      <g
        className={styles.warden}
        style={{ translate: `${x + WARDEN_OFFSET.x}px ${y + WARDEN_OFFSET.y}px` }}
      >
        <art.Warden />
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
