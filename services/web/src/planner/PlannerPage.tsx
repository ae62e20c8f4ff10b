import { Faq } from '../app/Faq';
import { PLANNER_PATH } from '../app/navigation';
import { Page } from '../app/Page';
import { usePageTitle } from '../app/useTitle';
import { freshSeed } from '../setup/choices';
import { Button } from '../ui/Button';
import { Problem } from '../ui/fields';
import { Actions } from './Actions';
import { Method } from './Method';
import { PlanForm } from './PlanForm';
import styles from './PlannerPage.module.css';
import { PrintableSetup } from './PrintableSetup';
import { usePlan } from './usePlan';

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
