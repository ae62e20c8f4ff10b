import { use, useEffect, useEffectEvent } from 'react';
import { GuideContext } from '../../board/useCamera';
import { useTable } from '../table';

/** Once the player has done their part, a view that closed in on their sites opens out again. */
export function Overview() {
  const { match, mine } = useTable();
  const guide = use(GuideContext);
  const idle = !mine || match.phase === 'roll' || !match.awaited.includes(mine.seat);
  const release = useEffectEvent(() => guide?.release());
  useEffect(() => {
    if (idle) release();
  }, [idle]);
  return null;
}
