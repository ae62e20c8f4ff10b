import { t } from '@lingui/core/macro';
import { Balance } from '@/game/maps/Balance';
import { SetupBoard } from '@/game/setup/SetupBoard';
import { Button } from '@/ui/Button';
import { Panel } from '@/ui/Panel';
import { Empty } from '@/ui/Placeholders';
import { Problem } from '@/ui/Problem';
import styles from './Editor.module.css';
import { pointsOf, type Fault } from './faults';
import { asDealt } from './fromSetup';
import type { DraftDeal } from './useDraftDeal';
import type { MapDraft } from './useMapDraft';

interface DraftPreviewProps {
  draft: MapDraft;
  deal: DraftDeal;
  className?: string;
  onShow: (fault: Fault) => void;
}

export function DraftPreview({ draft, deal, className, onShow }: DraftPreviewProps) {
  const { blank, setup, fault, pending, retry, reroll } = deal;
  return (
    <Panel
      title={t`Preview`}
      className={className}
      aside={
        <Button icon="refresh" disabled={blank} onClick={reroll}>
          {t`Deal again`}
        </Button>
      }
    >
      {blank && <Empty icon="island">{t`Paint some land, and a deal of it will show here.`}</Empty>}
      <Problem>{fault?.text}</Problem>
      {fault && (fault.mendedAt || pointsOf(fault).length > 0) && (
        <Button icon="search" onClick={() => onShow(fault)}>
          {t`Show me where`}
        </Button>
      )}
      {retry && <Button onClick={retry}>{t`Try again`}</Button>}
      {setup && (
        <>
          <div aria-busy={pending} className={styles.deal}>
            <SetupBoard board={setup} starts={[]} label={t`Preview of the map`} />
          </div>
          <Balance setup={setup} />
          <Button
            icon="lock"
            disabled={pending}
            onClick={() => draft.startFrom(asDealt(draft.file, setup))}
          >
            {t`Keep this deal as the map`}
          </Button>
        </>
      )}
    </Panel>
  );
}
