// The 3D board's stand-ins for the 2D board's drawings. Each keeps its figures in the scene for as
// long as it is mounted.
import { createContext, use, useId, useLayoutEffect } from 'react';
import type { Layout } from '@/api/protocol';
import {
  between,
  distance,
  edgeAngle,
  edgeHexes,
  edgeMiddle,
  hexCentre,
  hexPoint,
  type Axial,
  type Point,
} from '@/game/board/geometry';
import type {
  ShownFigure,
  ShownLandmark,
  ShownPiece,
  Parts3d,
  Segment,
} from '@/game/board/parts3d';
import { piratePoint } from '@/game/board/placement';
import { useProjection } from '@/game/board/projection';
import {
  isRetreating,
  siegePiecePoint,
  type ShownPeddler,
  type SiegePiece,
} from '@/game/board/siegeSpots';
import { liesOnEdge, spotPoint } from '@/game/board/spots';
import { isLand, tileAt } from '@/game/board/tiles';
import type { BoardScene } from './BoardScene';
import type { Figure } from './Figures';
import type { ModelName } from './models/figures';

/** How far a Ship keeps off a coast, as a share of the way to the middle of the water. */
const OFFSHORE = 0.24;
const BEAD_GAP = 30;

export const SceneContext = createContext<{
  boardScene: BoardScene;
  board: Layout;
  still: boolean;
} | null>(null);

function useScene() {
  const scene = use(SceneContext);
  if (!scene) throw new Error('A figure needs a 3D board around it');
  return scene;
}

function Model({ model, x, y, colour, rank, bearing, faint, motion }: Figure) {
  const { boardScene, still } = useScene();
  const id = useId();
  useLayoutEffect(
    () =>
      boardScene.put(id, {
        model,
        x,
        y,
        colour,
        rank,
        bearing,
        faint,
        motion: still ? undefined : motion,
      }),
    [boardScene, id, model, x, y, colour, rank, bearing, faint, motion, still],
  );
  useLayoutEffect(() => () => boardScene.remove(id), [boardScene, id]);
  return null;
}

/** Gives a figure an extent in the page, where a screen reader can find it by touch. */
function Extent({ at }: { at: Point }) {
  return <circle transform={useProjection().upright(at)} r="24" fill="transparent" />;
}

function shipPointAt(board: Layout, edge: string): Point {
  const [water, ...more] = edgeHexes(edge).filter((hex) => !isLand(tileAt(board, hex)));
  const middle = edgeMiddle(edge);
  return water && more.length === 0 ? between(middle, hexCentre(water), OFFSHORE) : middle;
}

function Piece({
  kind,
  at,
  colour,
  marked,
  faint,
  rig = 'sail',
}: ShownPiece & { rig?: ModelName }) {
  const { board } = useScene();
  const site = spotPoint({ kind, at });
  const point = kind === 'ship' ? shipPointAt(board, at) : site;
  const bearing = liesOnEdge(kind) ? edgeAngle(at) : 0;
  const figure = {
    ...point,
    colour,
    bearing,
    faint,
    motion: marked ? 'drops' : undefined,
  } as const;
  return (
    <>
      {marked && (
        <Model model={kind === 'trail' ? 'longHalo' : 'halo'} {...point} bearing={bearing} />
      )}
      <Model model={kind === 'ship' ? 'hull' : kind} {...figure} />
      {kind === 'ship' && <Model model={rig} {...figure} />}
      {kind === 'ship' && <Model model="wake" {...figure} {...site} />}
      <Extent at={point} />
    </>
  );
}

const Warship: Parts3d['Warship'] = (ship) => <Piece kind="ship" rig="warSail" {...ship} />;

function Landmark({ kind, ...figure }: ShownLandmark) {
  return (
    <>
      <Model model={kind} {...figure} motion={kind === 'fleet' ? 'sails' : undefined} />
      <Extent at={figure} />
    </>
  );
}

const GUARDS = { inactive: 'inactiveGuard', active: 'activeGuard', ready: 'readyGuard' } as const;
const CAPITALS = { lore: 'loreCapital', barter: 'barterCapital', arms: 'armsCapital' } as const;

function modelOf(piece: SiegePiece): ModelName {
  if (piece.kind === 'guard') return GUARDS[piece.state];
  return piece.kind === 'capital' ? CAPITALS[piece.track] : piece.kind;
}

function PieceOfSiege({ piece }: { piece: SiegePiece }) {
  const { kind, colour, marked, faint } = piece;
  const point = siegePiecePoint(piece);
  return (
    <>
      {marked && kind === 'ruin' && <Model model="halo" {...point} />}
      {marked && kind === 'guard' && <Model model="whiteHalo" {...point} />}
      <Model
        model={modelOf(piece)}
        {...point}
        colour={colour}
        rank={kind === 'guard' ? piece.rank : undefined}
        faint={faint}
        motion={marked ? 'drops' : undefined}
      />
      {isRetreating(piece) && <Model model="whiteFlag" {...point} />}
      <Extent at={point} />
    </>
  );
}

function Peddler({ at, colour }: ShownPeddler) {
  return (
    <>
      <Model model="peddler" {...hexPoint(at)} colour={colour} motion="leaps" />
      <Extent at={hexPoint(at)} />
    </>
  );
}

function Warden({ at }: ShownFigure) {
  const { boardScene } = useScene();
  const hex = at.join();
  useLayoutEffect(() => {
    boardScene.block(hex);
    return () => boardScene.block(undefined);
  }, [boardScene, hex]);
  return (
    <>
      <Model model="warden" {...hexPoint(at)} motion="leaps" />
      <Extent at={hexPoint(at)} />
    </>
  );
}

function Pirate({ board, at }: ShownFigure) {
  const point = piratePoint(board, at);
  return (
    <>
      <Model model="darkWater" {...hexPoint(at)} />
      <Model model="pirate" {...point} motion="sails" />
      <Extent at={point} />
    </>
  );
}

/** Beads in the scene, where they pass under the numbers. */
function MoveTrace({ from, to }: Segment) {
  const count = Math.floor(distance(from, to) / BEAD_GAP);
  return Array.from({ length: count }, (_, bead) => (
    <Model key={bead} model="bead" {...between(from, to, bead / count)} />
  ));
}

const LitRim = ({ hex }: { hex: Axial }) => <Model model="litRim" {...hexCentre(hex)} />;

export const PARTS_3D: Parts3d = {
  Piece,
  SiegePiece: PieceOfSiege,
  Warship,
  Landmark,
  Peddler,
  Warden,
  Pirate,
  MoveTrace,
  LitRim,
};
