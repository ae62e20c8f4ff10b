import { t } from '@lingui/core/macro';
import { Button } from '@/ui/Button';
import { Problem } from '@/ui/Problem';
import styles from '../parts/operator.module.css';

interface SaveRowProps {
  pending: boolean;
  /** Whether what the form shows has just been saved. */
  saved: boolean;
  problem?: string;
}

/** The end of a form: its refusal, its button, and word that it went through. */
export function SaveRow({ pending, saved, problem }: SaveRowProps) {
  return (
    <>
      <Problem>{problem}</Problem>
      <div className={styles.line}>
        <Button type="submit" tone="primary" aria-busy={pending}>{t`Save`}</Button>
        <span role="status" className={styles.saved}>
          {saved && t`Saved`}
        </span>
      </div>
    </>
  );
}
