import { Actions } from '@/features/planner/Actions';
import { Method } from '@/features/planner/Method';
import { PlanForm } from '@/features/planner/PlanForm';
import { PrintableSetup } from '@/features/planner/PrintableSetup';
import { usePlan } from '@/features/planner/usePlan';
import { Faq } from '@/game/routes/Faq';
import { usePageTitle } from '@/game/routes/pages';
import { PLANNER_PATH } from '@/game/routes/routes';
import { freshSeed } from '@/game/setup/choices';
import { Button } from '@/ui/Button';
import { Problem } from '@/ui/fields';
import { Page } from '@/ui/page/Page';
import styles from '@/features/planner/planner.module.css';

export function PlannerPage() {
  const { plan, map, dealt, pending, refusal, retry, change } = usePlan();
  usePageTitle(PLANNER_PATH);
  return (
    <Page>
      <div className={styles.heading}>
        <div>
          <h1>Setup planner</h1>
          <p>A balanced board and equal starts, for a game at your own table.</p>
        </div>
        <Actions dealt={dealt} onReroll={() => change({ seed: freshSeed() })} />
      </div>
      <div aria-busy={pending} className={styles.planner}>
        <PlanForm plan={plan} map={map} className={styles.form} onChange={change} />
        {dealt ? (
          <PrintableSetup dealt={dealt} />
        ) : (
          <div className={styles.absent}>
            {refusal ? <Problem>{refusal.message}</Problem> : <p role="status">Dealing…</p>}
            {refusal?.retryable && <Button onClick={retry}>Try again</Button>}
          </div>
        )}
      </div>
      <div className={styles.notes}>
        <Method />
        <Faq path={PLANNER_PATH} />
      </div>
    </Page>
  );
}
