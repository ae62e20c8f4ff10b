import { createContext, type ComponentType } from 'react';
import type { Colour, Hex, Layout } from '@/api/protocol';
import type { Axial, Point } from './geometry';
import type { ShownPeddler, SiegePiece } from './siegeSpots';
import type { PieceSpot } from './spots';

export interface ShownPiece extends PieceSpot {
  /** Null for the neutral pieces of a player who has left. */
  colour: Colour | null;
  /** It was built last. */
  marked?: boolean;
  /** Only advised, or picked up. */
  faint?: boolean;
}

export interface ShownFigure {
  board: Layout;
  at: Hex;
}

export interface Segment {
  from: Point;
  to: Point;
}

export type LandmarkKind =
  | 'desertCorner'
  | 'fleet'
  | 'fort'
  | 'giftEdge'
  | 'landing'
  | 'laneEdge'
  | 'loopArrow'
  | 'loopStep'
  | 'straitCorner'
  | 'village';

export interface ShownLandmark extends Point {
  kind: LandmarkKind;
  /** In degrees, clockwise from the east. */
  bearing?: number;
  colour?: Colour | null;
}

/** What a 3D board shows in place of the drawings of the same things. */
export interface Parts3d {
  Piece: ComponentType<ShownPiece>;
  SiegePiece: ComponentType<{ piece: SiegePiece }>;
  Warship: ComponentType<Pick<ShownPiece, 'at' | 'colour'>>;
  Landmark: ComponentType<ShownLandmark>;
  Peddler: ComponentType<ShownPeddler>;
  Warden: ComponentType<ShownFigure>;
  Pirate: ComponentType<ShownFigure>;
  MoveTrace: ComponentType<Segment>;
  LitRim: ComponentType<{ hex: Axial }>;
}

/** Null on a 2D board. */
export const Parts3dContext = createContext<Parts3d | null>(null);
