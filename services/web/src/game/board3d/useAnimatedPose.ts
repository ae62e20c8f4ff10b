import { useEffect, useEffectEvent, useState } from 'react';
import { between, clamp } from '@/game/board/geometry';
import type { Pose } from './tilt';

const GLIDE_MS = 300;

function mixed(from: Pose, to: Pose, share: number): Pose {
  const mix = (part: 'scale' | 'yaw' | 'pitch') => from[part] + (to[part] - from[part]) * share;
  const centre = between(from.centre, to.centre, share);
  return { centre, scale: mix('scale'), yaw: mix('yaw'), pitch: mix('pitch') };
}

/** The pose to draw now, on the way to the wanted one. */
export function useAnimatedPose(wanted: Pose, glides: boolean): Pose {
  const [shown, setShown] = useState(wanted);
  if (!glides && shown !== wanted) setShown(wanted);

  const shownNow = useEffectEvent(() => shown);
  useEffect(() => {
    const [from, began] = [shownNow(), performance.now()];
    if (from === wanted) return undefined;
    let frame = requestAnimationFrame(function step() {
      const share = clamp((performance.now() - began) / GLIDE_MS, 0, 1);
      setShown(share < 1 ? mixed(from, wanted, 1 - (1 - share) ** 3) : wanted);
      if (share < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [wanted]);

  return shown;
}
