import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { outOf } from '@/game/words/counts';
import { Button } from '@/ui/Button';
import styles from './Steps.module.css';
import type { Topic } from './topics';
import { useRoomSteps } from './useRoomSteps';

/** One step at a time, for a narrow place. */
export function LessonCard({ topic, onDone }: { topic: Topic; onDone: () => void }) {
  const steps = useRoomSteps(topic);
  const [index, setIndex] = useState(0);
  const step = steps[index];
  if (!step) return null;
  const isLast = index === steps.length - 1;
  return (
    <>
      <div aria-hidden className={styles.thumbnail}>
        {step.picture}
      </div>
      <p aria-live="polite" className={styles.brief}>
        <b>{step.title}</b> {step.text.join(' ')}
      </p>
      <div className={styles.paging}>
        <span>{outOf(index + 1, steps.length)}</span>
        <Button
          size="small"
          tone="quiet"
          disabled={index === 0}
          onClick={() => setIndex(index - 1)}
        >
          {t({ context: 'step of a lesson', message: 'Back' })}
        </Button>
        <Button size="small" onClick={isLast ? onDone : () => setIndex(index + 1)}>
          {isLast ? t`Got it` : t({ context: 'step of a lesson', message: 'Next' })}
        </Button>
      </div>
    </>
  );
}
