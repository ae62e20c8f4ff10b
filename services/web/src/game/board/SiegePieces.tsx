import { t } from '@lingui/core/macro';
import { use } from 'react';
import type { Hex, Layout } from '@/api/protocol';
import { paintOf } from '@/game/art/palette';
import { siegeArt } from '@/game/art/siegeArt';
import { classes } from '@/ui/classes';
import { hexOutline, hexPoint, translate } from './geometry';
import labels from './labels.module.css';
import { Parts3dContext } from './parts3d';
import { FAINT } from './Pieces';
import pieceStyles from './Pieces.module.css';
import { useProjection } from './projection';
import styles from './SiegePieces.module.css';
import {
  isRetreating,
  PEDDLER_OFFSET,
  siegePieceName,
  siegePiecePoint,
  type ShownPeddler,
  type SiegePiece,
} from './siegeSpots';
import { hexNameAt } from './siteNames';

function Drawing({ piece }: { piece: SiegePiece }) {
  const paint = paintOf(piece.colour);
  switch (piece.kind) {
    case 'guard':
      return (
        <g transform={piece.retreating ? 'scale(.75)' : undefined}>
          {piece.retreating && <siegeArt.WhiteFlag />}
          <siegeArt.Guard paint={paint} rank={piece.rank} state={piece.state} />
        </g>
      );
    case 'palisade':
      return <siegeArt.Palisade />;
    case 'capital':
      return <siegeArt.Capital track={piece.track} />;
    case 'ruin':
      return <siegeArt.Ruin paint={paint} />;
  }
}

function DrawnPiece({ piece }: { piece: SiegePiece }) {
  const { kind, marked, faint } = piece;
  return (
    <g transform={translate(siegePiecePoint(piece))} opacity={faint ? FAINT : undefined}>
      {marked && kind === 'ruin' && <circle r="42" className={pieceStyles.mark} />}
      {marked && kind === 'guard' && <circle r="48" className={styles.mark} />}
      <g className={classes(pieceStyles.standing, marked && pieceStyles.arriving)}>
        <Drawing piece={piece} />
      </g>
    </g>
  );
}

/** Goes over `Pieces`, whose Strongholds the Palisades and Capitals belong to. */
export function SiegePieces({ board, pieces }: { board: Layout; pieces: SiegePiece[] }) {
  const parts3d = use(Parts3dContext);
  return pieces.map((piece) => (
    <g
      key={[piece.kind, piece.at, isRetreating(piece)].join()}
      role="img"
      aria-label={siegePieceName(board, piece)}
    >
      {parts3d ? <parts3d.SiegePiece piece={piece} /> : <DrawnPiece piece={piece} />}
    </g>
  ));
}

export function PeddlerOnBoard({
  board,
  at,
  colour,
  owner,
}: ShownPeddler & { board: Layout; owner: string }) {
  const parts3d = use(Parts3dContext);
  const { x, y } = hexPoint(at);
  return (
    <g role="img" aria-label={t`${owner}’s Peddler on ${{ place: hexNameAt(board, at) }}`}>
      {parts3d ? (
        <parts3d.Peddler at={at} colour={colour} />
      ) : (
        <g
          className={pieceStyles.figure}
          style={{ translate: `${x + PEDDLER_OFFSET.x}px ${y + PEDDLER_OFFSET.y}px` }}
        >
          <g className={pieceStyles.standing}>
            <g transform="scale(.8)">
              <siegeArt.Peddler paint={paintOf(colour)} />
            </g>
          </g>
        </g>
      )}
    </g>
  );
}

/** Marks a hex whose number is being swapped, or has just been. */
export function SwapMark({ board, at }: { board: Layout; at: Hex }) {
  const parts3d = use(Parts3dContext);
  const { upright, token } = useProjection();
  const centre = hexPoint(at);
  return (
    <g
      role="img"
      aria-label={t`${{ place: hexNameAt(board, at) }}, marked for the swap of numbers`}
      transform={upright(centre)}
    >
      {/* In 3D the rim would lie over the pieces. */}
      {!parts3d && <path d={hexOutline(88)} className={styles.swapped} />}
      <g transform={translate(token)}>
        <circle r="39" className={classes(styles.swapped, labels.label)} />
        <g transform="translate(35 36)">
          <siegeArt.SwapBadge />
        </g>
      </g>
    </g>
  );
}
