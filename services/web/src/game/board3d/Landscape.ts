import { Color, Matrix4, type Object3D } from 'three';
import type { Layout } from '@/api/protocol';
import { hexCentre, hexKey, type Axial } from '@/game/board/geometry';
import { isLand } from '@/game/board/tiles';
import { Batch } from './Batch';
import type { Materials } from './materials';
import { beach, harbor, water } from './models/coast';
import { merged } from './models/shapes';
import { tile } from './models/terrain';

/** With three, chosen as they are, no two neighbours look the same. */
const VARIANTS = 3;
const PLAIN = new Color('#ffffff');
const BLOCKED_TINT = new Color('#9d9db8');
/** The Warden's hex lies low, so that no peak or tree hides the Warden. */
const BLOCKED_HEIGHT = 0.55;

const variantAt = ({ q, r }: Axial) => (((q - r) % VARIANTS) + VARIANTS) % VARIANTS;

function matrixAt(hex: Axial, height = 1) {
  const { x, y } = hexCentre(hex);
  return new Matrix4().makeScale(1, height, 1).setPosition(x, 0, y);
}

/** The land, the water and the harbors of one board. */
export class Landscape {
  private readonly fixtures: Batch[] = [];
  private readonly tiles = new Map<string, { batch: Batch; hexes: Axial[] }>();

  constructor(scene: Object3D, { solid, glaze }: Materials, board: Layout) {
    const shadows = { castShadow: true, receiveShadow: true };
    const fix = (batch: Batch, matrices = [new Matrix4()]) => {
      batch.show(matrices.map((matrix) => ({ matrix })));
      this.fixtures.push(batch);
    };
    fix(new Batch(scene, water(board), glaze, { renderOrder: -1 }));
    fix(
      new Batch(scene, beach(), solid, { receiveShadow: true }),
      board.hexes.filter(isLand).map((hex) => matrixAt(hex)),
    );
    const harbors = board.harbors.map((site) => harbor(board, site));
    if (harbors.length > 0) fix(new Batch(scene, merged(...harbors), solid, shadows));

    for (const hex of board.hexes) {
      if (hex.terrain === 'sea') continue;
      const variant = variantAt(hex);
      const kind = this.tiles.get(hex.terrain + variant) ?? {
        batch: new Batch(scene, tile(hex.terrain, variant), solid, shadows),
        hexes: [],
      };
      kind.hexes.push(hex);
      this.tiles.set(hex.terrain + variant, kind);
    }
  }

  /** Lays out the tiles, and darkens the one that has this key. */
  show(blocked: string | undefined) {
    for (const { batch, hexes } of this.tiles.values()) {
      batch.show(
        hexes.map((hex) =>
          hexKey(hex) === blocked
            ? { matrix: matrixAt(hex, BLOCKED_HEIGHT), tint: BLOCKED_TINT }
            : { matrix: matrixAt(hex), tint: PLAIN },
        ),
      );
    }
  }

  dispose() {
    for (const batch of this.fixtures) batch.dispose();
    for (const { batch } of this.tiles.values()) batch.dispose();
  }
}
