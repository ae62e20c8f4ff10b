import { t } from '@lingui/core/macro';
import { use, type ReactNode } from 'react';
import type { Hex, Layout } from '@/api/protocol';
import { boardArt } from '@/game/art/boardArt';
import { paintOf } from '@/game/art/palette';
import { pieceName } from '@/game/words/words';
import { classes } from '@/ui/classes';
import {
  edgeAngle,
  hexCentre,
  hexKey,
  hexOutline,
  hexPoint,
  translate,
  type Axial,
  type Point,
} from './geometry';
import labels from './labels.module.css';
import { Parts3dContext, type ShownFigure, type ShownPiece } from './parts3d';
import styles from './Pieces.module.css';
import { piratePoint, WARDEN_OFFSET } from './placement';
import { useProjection } from './projection';
import { hexNameAt } from './siteNames';
import { liesOnEdge, spotName, spotPoint } from './spots';

export interface PlacedPiece extends ShownPiece {
  owner: string;
}

/** The halo around the piece built last. */
const MARKS = {
  trail: { rx: 48, ry: 24 },
  ship: { rx: 44, ry: 42, cy: -3 },
  camp: { rx: 38, ry: 38, cy: 2 },
  stronghold: { rx: 44, ry: 44 },
};

export const FAINT = 0.6;

const SCALES = { ship: 0.95, camp: 1.17, stronghold: 1.05 };

function DrawnPiece({ kind, at, colour, marked, faint }: ShownPiece) {
  const Drawing = boardArt.piece[kind];
  const paint = paintOf(colour);
  const pose = kind === 'trail' ? `rotate(${edgeAngle(at)})` : `scale(${SCALES[kind]})`;
  return (
    <g
      transform={`${translate(spotPoint({ kind, at }))} ${pose}`}
      opacity={faint ? FAINT : undefined}
    >
      {marked && <ellipse className={styles.mark} {...MARKS[kind]} />}
      {kind === 'ship' && (
        <g transform={`rotate(${edgeAngle(at)})`}>
          <boardArt.Wake paint={paint} />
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

export function PieceOnBoard(piece: ShownPiece) {
  const parts3d = use(Parts3dContext);
  return parts3d ? <parts3d.Piece {...piece} /> : <DrawnPiece {...piece} />;
}

export function placedPieceName(board: Layout, piece: PlacedPiece): string {
  const { owner, kind } = piece;
  return t`${owner}’s ${{ piece: pieceName(kind) }} on the ${{ place: spotName(board, piece) }}`;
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
    <g key={piece.kind + piece.at} role="img" aria-label={placedPieceName(board, piece)}>
      <PieceOnBoard {...piece} marked={piece.at === newest} />
    </g>
  ));
}

function DrawnFigure({ at, stands, children }: { at: Hex; stands: Point; children: ReactNode }) {
  return (
    <>
      <path d={hexOutline(95, hexPoint(at))} className={styles.blocked} />
      <g className={styles.figure} style={{ translate: `${stands.x}px ${stands.y}px` }}>
        <g className={styles.standing}>{children}</g>
      </g>
    </>
  );
}

export function WardenOnBoard({ board, at }: ShownFigure) {
  const parts3d = use(Parts3dContext);
  const { x, y } = hexPoint(at);
  return (
    <g role="img" aria-label={t`The Warden on ${{ place: hexNameAt(board, at) }}`}>
      {parts3d ? (
        <parts3d.Warden board={board} at={at} />
      ) : (
        <DrawnFigure at={at} stands={{ x: x + WARDEN_OFFSET.x, y: y + WARDEN_OFFSET.y }}>
          <g className={labels.aside}>
            <boardArt.Warden />
          </g>
        </DrawnFigure>
      )}
    </g>
  );
}

export function PirateOnBoard({ board, at }: ShownFigure) {
  const parts3d = use(Parts3dContext);
  return (
    <g role="img" aria-label={t`The Pirate on ${{ place: hexNameAt(board, at) }}`}>
      {parts3d ? (
        <parts3d.Pirate board={board} at={at} />
      ) : (
        <DrawnFigure at={at} stands={piratePoint(board, at)}>
          <boardArt.Pirate />
        </DrawnFigure>
      )}
    </g>
  );
}

export function LitHexes({ hexes }: { hexes: Axial[] }) {
  const parts3d = use(Parts3dContext);
  const { upright, laid, token } = useProjection();
  return hexes.map((hex) => (
    <g key={hexKey(hex)} transform={upright(hexCentre(hex))}>
      <path
        d={hexOutline(91)}
        transform={laid(hexCentre(hex))}
        className={classes(styles.flash, !parts3d && styles.litRim)}
      />
      {parts3d && <parts3d.LitRim hex={hex} />}
      <g transform={translate(token)}>
        <circle r="38" className={classes(styles.litToken, labels.label)} />
      </g>
    </g>
  ));
}
