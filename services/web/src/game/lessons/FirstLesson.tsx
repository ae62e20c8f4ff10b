import { t } from '@lingui/core/macro';
import { Suspense, useState } from 'react';
import { Button, IconButton } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { Icon } from '@/ui/Picture';
import styles from './FirstLesson.module.css';
import { LessonCard, LessonDialog } from './lazyViews';
import { topicName, type Topic } from './topics';
import { markSeen } from './useLessons';

interface FirstLessonProps {
  topic: Topic;
  /** One line, which opens the lesson only if it is asked to. */
  slim?: boolean;
  className?: string;
}

function Offer({ topic }: { topic: Topic }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t`Show me`}
      </Button>
      <Suspense>
        {open && <LessonDialog topics={[topic]} onClose={() => markSeen(topic)} />}
      </Suspense>
    </>
  );
}

/** A lesson that the player has yet to see. It takes no focus, and covers nothing. */
export function FirstLesson({ topic, slim, className }: FirstLessonProps) {
  return (
    <section
      key={topic}
      aria-label={t`Lesson`}
      className={classes(styles.lesson, slim && styles.slim, className)}
    >
      <div className={styles.heading}>
        <Icon name="book" size={20} />
        <h2>{t`New to you: ${{ topic: topicName(topic) }}`}</h2>
        {slim && <Offer topic={topic} />}
        <IconButton icon="close" label={t`Skip the lesson`} onClick={() => markSeen(topic)} />
      </div>
      <Suspense>{!slim && <LessonCard topic={topic} onDone={() => markSeen(topic)} />}</Suspense>
    </section>
  );
}
