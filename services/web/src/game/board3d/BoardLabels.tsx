import { useLingui } from '@lingui/react';
import { memo } from 'react';
import type { Layout } from '@/api/protocol';
import { art } from '@/game/art/manifest';
import { hexCentre, hexKey, translate } from '@/game/board/geometry';
import { HarborBadge } from '@/game/board/Island';
import labels from '@/game/board/labels.module.css';
import { harborPoint } from '@/game/board/placement';
import { useProjection } from '@/game/board/projection';
import { hexName } from '@/game/board/siteNames';
import { harborName } from '@/game/words/words';

// While the view moves, only the transforms around these change.
const Token = memo(art.NumberToken);
const Badge = memo(HarborBadge);

/** The numbers and the harbors' rates. They lie over the canvas, sharp and upright from any side. */
export const BoardLabels = memo(function BoardLabels({ board }: { board: Layout }) {
  useLingui();
  const { upright, token } = useProjection();
  return (
    <>
      {board.hexes
        .filter(({ terrain }) => terrain !== 'sea')
        .map((hex) => (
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
              <g className={labels.label}>
                <Token number={hex.number} />
              </g>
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
          <g className={labels.label}>
            <Badge kind={harbor.kind} />
          </g>
        </g>
      ))}
    </>
  );
});
