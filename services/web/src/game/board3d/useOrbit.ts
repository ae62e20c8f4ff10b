import { useCallback, useMemo, useState, type RefObject } from 'react';
import type { Layout } from '@/api/protocol';
import { scaleOf, zoomMax, type Size } from '@/game/board/camera';
import { boardBox, boardCircles } from '@/game/board/placement';
import { useCamera } from '@/game/board/useCamera';
import { useGestures } from '@/game/board/useGestures';
import { HOME_ANGLE, homeFrom, orbited, tiltOf } from './tilt';
import { useAnimatedPose } from './useAnimatedPose';

const TURN_STEP = Math.PI / 3;

/** The 2D board's camera, with an angle that the player can change. */
export function useOrbit(stage: RefObject<HTMLElement | null>, board: Layout, still: boolean) {
  const [angle, setAngle] = useState(HOME_ANGLE);
  const [box, circles] = useMemo(() => [boardBox(board), boardCircles(board)] as const, [board]);
  const slantOn = useCallback((size: Size) => tiltOf(angle, circles, size), [angle, circles]);
  const { viewport, camera, glides, controls } = useCamera(stage, box, slantOn);

  // Carrying the board nowhere marks the view as the player's own, which is followed at once.
  useGestures(stage, controls.carry, (from, to) => {
    setAngle((before) => orbited(before, from, to));
    controls.carry(to, to, 1);
  });

  const { x, y } = camera.centre;
  const scale = scaleOf(viewport, camera);
  const wanted = useMemo(() => ({ centre: { x, y }, scale, ...angle }), [x, y, scale, angle]);
  const home = homeFrom(angle);
  const buttons = {
    zoom: camera.zoom,
    zoomMax: zoomMax(viewport),
    turned: Math.hypot(angle.yaw - home.yaw, angle.pitch - home.pitch) > 0.001,
    onZoom: controls.zoomBy,
    onFit: () => {
      setAngle(home);
      controls.fit();
    },
    onTurn: () => {
      setAngle({ ...angle, yaw: angle.yaw + TURN_STEP });
      controls.zoomBy(1);
    },
  };
  return {
    viewport,
    camera,
    cameraControl: controls,
    buttons,
    pose: useAnimatedPose(wanted, glides && !still),
  };
}
