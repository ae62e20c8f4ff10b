import { t } from '@lingui/core/macro';
import { useEnterRoom } from '@/game/entry/useEnterRoom';
import { refusalText } from '@/game/refusals/refusalText';
import { ShareButton } from '@/game/sharing/ShareButton';
import { Button } from '@/ui/Button';
import { Problem } from '@/ui/Problem';
import { addressOf } from './plan';
import styles from './planner.module.css';
import type { Dealt } from './usePlan';

export function Actions({ dealt, onReroll }: { dealt: Dealt | undefined; onReroll: () => void }) {
  const { create, pending, refusal } = useEnterRoom();
  const playOnline = ({ plan, file }: Dealt) => {
    const { map, seats, seed, start, harbor_starts, harbors, layout } = plan;
    create({
      options: { map, seats, board_seed: seed, start, harbor_starts, harbors, layout },
      map_file: file,
    });
  };
  return (
    <div className={styles.actions}>
      <Button tone="primary" icon="refresh" onClick={onReroll}>
        {t`Deal again`}
      </Button>
      <ShareButton
        path={dealt ? addressOf(dealt.plan) : location.pathname}
        title={t`Share the setup`}
      />
      <Button icon="print" disabled={!dealt} onClick={() => print()}>
        {t`Print`}
      </Button>
      <Button
        tone="gold"
        icon="people"
        disabled={!dealt || pending}
        onClick={() => dealt && playOnline(dealt)}
      >
        {t`Play this online`}
      </Button>
      <Problem>{refusalText(refusal)}</Problem>
    </div>
  );
}
