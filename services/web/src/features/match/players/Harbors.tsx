import { t } from '@lingui/core/macro';
import { edgeCorners } from '@/game/board/geometry';
import { useTable, type SeatedPlayer } from '@/game/table/table';
import { harborName } from '@/game/words/words';
import { listOf } from '@/ui/language/formats';

/** Each kind once, since a second harbor of a kind gives no better rate. */
export function Harbors({ seatedPlayer: { camps, strongholds } }: { seatedPlayer: SeatedPlayer }) {
  const { harbors } = useTable().board;
  if (harbors.length === 0) return null;
  const built = [...camps, ...strongholds];
  const names = harbors
    .filter(({ edge }) => edgeCorners(edge).some((corner) => built.includes(corner)))
    .map(harborName);
  return (
    <p>
      <b>{t`Harbors:`}</b> {listOf([...new Set(names)].sort()) || t`none`}
    </p>
  );
}
