import { use, useEffect, useEffectEvent } from 'react';
import { CameraControlContext } from '@/game/board/useCamera';
import { useTable } from '@/game/table/table';

/** Once the player has done their part, a view that closed in on their sites opens out again. */
export function ZoomOutWhenIdle() {
  const { match, mine } = useTable();
  const cameraControl = use(CameraControlContext);
  const idle = !mine || match.phase === 'roll' || !match.awaited.includes(mine.seat);
  const release = useEffectEvent(() => cameraControl?.release());
  useEffect(() => {
    if (idle) release();
  }, [idle]);
  return null;
}
