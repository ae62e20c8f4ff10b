import { use, type ComponentType } from 'react';
import { paintOf } from '@/game/art/palette';
import type { PieceProps } from '@/game/art/pieces';
import * as drawn from '@/game/art/scenarioPieces';
import labels from './labels.module.css';
import { Parts3dContext, type LandmarkKind, type ShownLandmark } from './parts3d';
import styles from './Pieces.module.css';

const Plaque = (look: drawn.Plaque) => (
  <g className={labels.label}>
    <drawn.CornerPlaque {...look} />
  </g>
);

const DRAWINGS: Record<LandmarkKind, ComponentType<PieceProps>> = {
  desertCorner: () => <Plaque {...drawn.DESERT_PLAQUE} />,
  fleet: drawn.Fleet,
  fort: drawn.Fort,
  giftEdge: drawn.GiftEdge,
  landing: ({ paint }) => <Plaque {...drawn.landingPlaque(paint)} />,
  laneEdge: drawn.LaneEdge,
  loopArrow: drawn.LoopArrow,
  loopStep: drawn.LoopStep,
  straitCorner: () => <Plaque {...drawn.STRAIT_PLAQUE} />,
  village: drawn.Jetty,
};

/** A thing of a scenario that is a drawing on the 2D board, and a model on the 3D board. */
export function Landmark(landmark: ShownLandmark) {
  const parts3d = use(Parts3dContext);
  if (parts3d) return <parts3d.Landmark {...landmark} />;
  const { kind, x, y, bearing = 0, colour } = landmark;
  const Drawing = DRAWINGS[kind];
  return (
    <g
      className={kind === 'fleet' ? styles.figure : undefined}
      style={{ translate: `${x}px ${y}px`, rotate: `${bearing}deg` }}
    >
      <Drawing paint={paintOf(colour)} />
    </g>
  );
}
