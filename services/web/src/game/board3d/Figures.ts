import { Matrix4, Vector3, type Object3D } from 'three';
import type { Colour } from '@/api/protocol';
import { paintOf } from '@/game/art/palette';
import { between, clamp, distance, type Point } from '@/game/board/geometry';
import { Batch, type Copy } from './Batch';
import type { Materials } from './materials';
import { MODELS, type ModelName } from './models/figures';
import { reinked } from './models/shapes';

const MOVE_MS = 450;
const LEAP_HEIGHT = 70;

export interface Figure extends Point {
  model: ModelName;
  colour?: Colour | null;
  /** Of a Guard. */
  rank?: number;
  /** In degrees, clockwise from the east. */
  bearing?: number;
  faint?: boolean;
  /** It drops onto the board, or goes from each place to the next, and does not just appear. */
  motion?: 'drops' | 'leaps' | 'sails';
}

interface PlacedFigure {
  figure: Figure;
  move?: { from: Point; began: number };
}

/** Where a figure is at a time, how high, and whether it has yet to arrive. */
function positionOf({ figure, move }: PlacedFigure, now: number) {
  const share = move ? clamp((now - move.began) / MOVE_MS, 0, 1) : 1;
  const heights = { drops: 1 - share ** 2, leaps: 4 * share * (1 - share), sails: 0 };
  return {
    point: between(move?.from ?? figure, figure, share * share * (3 - 2 * share)),
    height: LEAP_HEIGHT * heights[figure.motion ?? 'sails'],
    moving: share < 1,
  };
}

/** All that comes, goes or moves during a match. */
export class Figures {
  private readonly standing = new Map<string, PlacedFigure>();
  private readonly batches = new Map<string, Batch>();

  constructor(
    private readonly scene: Object3D,
    private readonly materials: Materials,
  ) {}

  put(id: string, figure: Figure, now: number) {
    const before = this.standing.get(id);
    let move = before?.move;
    if (!figure.motion) move = undefined;
    else if (!before && figure.motion === 'drops') move = { from: figure, began: now };
    else if (before && distance(before.figure, figure) > 0) {
      move = { from: positionOf(before, now).point, began: now };
    }
    this.standing.set(id, { figure, move });
  }

  remove(id: string) {
    this.standing.delete(id);
  }

  /** Puts everything where it is at a time. Says whether anything is still on its way. */
  show(now: number, yaw: number, boost: number): boolean {
    const copies = new Map<Batch, Copy[]>([...this.batches.values()].map((batch) => [batch, []]));
    let anyMoving = false;
    for (const standing of this.standing.values()) {
      const { model, bearing = 0 } = standing.figure;
      const { facesViewer, trueToSize } = MODELS[model];
      const { point, height, moving } = positionOf(standing, now);
      const matrix = new Matrix4()
        .makeRotationY(facesViewer ? yaw : (-bearing * Math.PI) / 180)
        .scale(new Vector3().setScalar(trueToSize ? 1 : boost))
        .setPosition(point.x, height, point.y);
      const batch = this.batchOf(standing.figure);
      copies.set(batch, [...(copies.get(batch) ?? []), { matrix }]);
      anyMoving ||= moving;
    }
    for (const [batch, ofBatch] of copies) batch.show(ofBatch);
    return anyMoving;
  }

  private batchOf({ model, colour, rank = 1, faint }: Figure): Batch {
    const key = [model, colour, rank, Boolean(faint)].join();
    let batch = this.batches.get(key);
    if (!batch) {
      const { make, glows } = MODELS[model];
      const paint = paintOf(colour);
      const shape = paint.line ? reinked(make(paint, rank), paint.line) : make(paint, rank);
      const material = this.materials[glows ? 'glaze' : faint ? 'faint' : 'solid'];
      batch = new Batch(this.scene, shape, material, { castShadow: !glows && !faint });
      this.batches.set(key, batch);
    }
    return batch;
  }

  dispose() {
    for (const batch of this.batches.values()) batch.dispose();
  }
}
