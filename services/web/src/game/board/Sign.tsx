import type { ReactNode } from 'react';
import { paintOf } from '@/game/art/palette';
import { SeatPin } from '@/game/art/scenarioPieces';
import { translate, type Point } from './geometry';
import type { Owner } from './marks';
import styles from './Pieces.module.css';
import { useProjection } from './projection';

/** A drawing that is read. Like a number, it faces the viewer on either board. */
export function Sign({ at, children }: { at: Point; children: ReactNode }) {
  return (
    <g transform={useProjection().upright(at)}>
      <g className={styles.standing}>{children}</g>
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
