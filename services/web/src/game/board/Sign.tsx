import { use, type ReactNode } from 'react';
import { paintOf } from '@/game/art/palette';
import { SeatPin } from '@/game/art/scenarioPieces';
import { translate, type Point } from './geometry';
import labels from './labels.module.css';
import type { Owner } from './marks';
import { Parts3dContext } from './parts3d';
import { useProjection } from './projection';

/** The 3D board is foreshortened, which leaves signs less room. */
const SCALE_IN_3D = 0.86;

/** A drawing that is read. Like a number, it faces the viewer on either board. */
export function Sign({ at, children }: { at: Point; children: ReactNode }) {
  const { upright } = useProjection();
  const scale = use(Parts3dContext) ? SCALE_IN_3D : 1;
  return (
    <g transform={`${upright(at)} scale(${scale})`}>
      <g className={labels.sign}>{children}</g>
    </g>
  );
}

/** The colours of some seats on a sign, each at the point for its place among them. */
export function Pins({ of, at }: { of: Owner[]; at: (index: number) => Point }) {
  return of.map(({ colour }, index) => (
    <g key={index} transform={translate(at(index))}>
      <SeatPin paint={paintOf(colour)} />
    </g>
  ));
}
