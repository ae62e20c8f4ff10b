import { t } from '@lingui/core/macro';
import { Actions } from '@/features/planner/Actions';
import { Method } from '@/features/planner/Method';
import { PlanForm } from '@/features/planner/PlanForm';
import styles from '@/features/planner/planner.module.css';
import { PrintableSetup } from '@/features/planner/PrintableSetup';
import { usePlan } from '@/features/planner/usePlan';
import { Unloaded } from '@/game/requests/Unloaded';
import { Faq } from '@/game/routes/Faq';
import { usePageTitle } from '@/game/routes/pages';
import { PLANNER_QUESTIONS } from '@/game/routes/plannerQuestions';
import { freshSeed } from '@/game/setup/choices';
import { Page } from '@/ui/page/Page';
import { PageHeading } from '@/ui/page/PageHeading';

export function PlannerPage() {
  const { plan, map, dealt, pending, refusal, retry, change } = usePlan();
  usePageTitle('planner');
  return (
    <Page>
      <PageHeading
        title={t`Setup planner`}
        lead={t`A balanced board and fair starts, for a game at your own table.`}
        className={styles.heading}
      >
        <Actions dealt={dealt} onReroll={() => change({ seed: freshSeed() })} />
      </PageHeading>
      <div aria-busy={pending} className={styles.planner}>
        <PlanForm plan={plan} map={map} className={styles.form} onChange={change} />
        {dealt ? (
          <PrintableSetup dealt={dealt} />
        ) : (
          <div className={styles.absent}>
            <Unloaded
              refusal={refusal}
              reload={retry}
              loading={<p role="status">{t`Dealing…`}</p>}
            />
          </div>
        )}
      </div>
      <div className={styles.notes}>
        <Method />
        <Faq entries={PLANNER_QUESTIONS} />
      </div>
    </Page>
  );
}
