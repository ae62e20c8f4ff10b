import { use } from 'react';
import type { Harbor, Layout } from '@/api/protocol';
import { harborName } from '@/game/words/words';
import { HarborBadge, Piers } from './Island';
import { Parts3dContext } from './parts3d';
import { harborPoint } from './placement';
import { Sign } from './Sign';

/** A harbor where it would go. On the 3D board its piers come when it is placed. */
export function HarborPreview({ board, harbor }: { board: Layout; harbor: Harbor }) {
  const sign = harborPoint(board, harbor);
  return (
    <g role="img" aria-label={harborName(harbor)}>
      {!use(Parts3dContext) && <Piers edge={harbor.edge} sign={sign} />}
      <Sign at={sign}>
        <HarborBadge kind={harbor.kind} />
      </Sign>
    </g>
  );
}
