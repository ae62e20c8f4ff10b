import { MathUtils, PerspectiveCamera } from 'three';
import type { Size } from '@/game/board/camera';
import { FOCAL_LENGTH, type Pose } from './tilt';

const FIELD_OF_VIEW = MathUtils.radToDeg(2 * Math.atan(0.5 / FOCAL_LENGTH));

/** The scene's camera for a pose. The board's x and y are the scene's x and z, and y is up. */
export function cameraAt({ centre, scale, yaw, pitch }: Pose, { width, height }: Size) {
  const away = (FOCAL_LENGTH * height) / scale;
  const camera = new PerspectiveCamera(FIELD_OF_VIEW, width / height, away / 3, away * 3);
  camera.position.setFromSphericalCoords(away, Math.PI / 2 - pitch, yaw);
  camera.lookAt(0, 0, 0);
  camera.position.x += centre.x;
  camera.position.z += centre.y;
  camera.updateMatrixWorld();
  return camera;
}
