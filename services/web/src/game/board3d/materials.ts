import { MeshBasicMaterial, MeshLambertMaterial } from 'three';

/** The colours are in the shapes, so these few serve the whole scene. */
export const createMaterials = () => ({
  solid: new MeshLambertMaterial({ vertexColors: true }),
  faint: new MeshLambertMaterial({ vertexColors: true, transparent: true, opacity: 0.65 }),
  glaze: new MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false }),
});

export type Materials = ReturnType<typeof createMaterials>;
