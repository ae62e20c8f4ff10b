import { memo } from 'react';
import { art } from '../art/manifest';
import { hexCentre, hexKey, translate } from '../board/geometry';
import { HarborBadge } from '../board/Island';
import { harborPoint } from '../board/placement';
import { useProjection } from '../board/projection';
import { harborName, hexName } from '../board/siteNames';
import { isLand } from '../board/tiles';
import type { Layout } from '../protocol';

// While the view moves, only the transforms around these change.
const Token = memo(art.NumberToken);
const Badge = memo(HarborBadge);

/** The numbers and the harbors' rates. They lie over the canvas, sharp and upright from any side. */
export const BoardLabels = memo(function BoardLabels({ board }: { board: Layout }) {
  const { upright, token } = useProjection();
  return (
    <>
      {board.hexes.filter(isLand).map((hex) => (
        <g
          key={hexKey(hex)}
          role="img"
          aria-label={hexName(hex)}
          data-anchor={`hex ${hexKey(hex)}`}
          transform={`${upright(hexCentre(hex))} ${translate(token)} scale(.92)`}
        >
          {hex.number === null ? (
            <circle r="34" fill="transparent" />
          ) : (
            <Token number={hex.number} />
          )}
        </g>
      ))}
      {board.harbors.map((harbor) => (
        <g
          key={harbor.edge}
          role="img"
          aria-label={harborName(harbor)}
          transform={`${upright(harborPoint(board, harbor))} translate(0 -9) scale(.9)`}
        >
          <Badge kind={harbor.kind} />
        </g>
      ))}
    </>
  );
});
