import { t } from '@lingui/core/macro';
import type { WorkRule } from '@/api/protocol';
import { WorksList } from '@/game/scenarioPanels/Works';
import { useTable } from '@/game/table/table';
import { workName } from '@/game/words/scenarios';
import { Button } from '@/ui/Button';
import { Hint } from '@/ui/Hint';
import { Problem } from '@/ui/Problem';
import { useDraft } from '../state/draft';
import { movesOf, whyClosed } from '../state/legal';
import { DraftPanel } from './DraftPanel';

export function ClaimPanel() {
  const { match, play } = useTable();
  const { begin } = useDraft();
  const buttonFor = ({ work }: WorkRule) => {
    const move = movesOf(match.legal, 'claim').find((each) => each.work === work);
    return (
      move && (
        <Button
          size="small"
          tone="primary"
          aria-label={t`Claim the ${{ work: workName(work) }}`}
          data-confirm
          onClick={() => void play(move).then(() => begin())}
        >
          {t`Claim`}
        </Button>
      )
    );
  };
  return (
    <DraftPanel title={t`Claim a Work`}>
      <Hint>{t`You get one Work a match, for a Ship from your stock. Each stage then costs what is shown.`}</Hint>
      <WorksList actionFor={buttonFor} />
      <Problem>{whyClosed(match.legal, 'claim')}</Problem>
    </DraftPanel>
  );
}
