import { InstancedMesh, type Color, type Material, type Matrix4, type Object3D } from 'three';
import type { Shape } from './models/shapes';

export interface Copy {
  matrix: Matrix4;
  tint?: Color;
}

interface Drawing {
  castShadow?: boolean;
  receiveShadow?: boolean;
  renderOrder?: number;
}

/** All the copies of one shape, drawn in one call. */
export class Batch {
  private mesh?: InstancedMesh;

  constructor(
    private readonly scene: Object3D,
    private readonly shape: Shape,
    private readonly material: Material,
    private readonly drawing: Drawing = {},
  ) {
    shape.computeVertexNormals();
  }

  show(copies: Copy[]) {
    const mesh = this.meshFor(copies.length);
    copies.forEach(({ matrix, tint }, index) => {
      mesh.setMatrixAt(index, matrix);
      if (tint) mesh.setColorAt(index, tint);
    });
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }

  private meshFor(count: number): InstancedMesh {
    if (this.mesh?.count === count) return this.mesh;
    this.mesh?.removeFromParent().dispose();
    this.mesh = new InstancedMesh(this.shape, this.material, count);
    Object.assign(this.mesh, this.drawing, { frustumCulled: false });
    this.scene.add(this.mesh);
    return this.mesh;
  }

  dispose() {
    this.mesh?.removeFromParent().dispose();
    this.shape.dispose();
  }
}
