import { t } from '@lingui/core/macro';
import { Suspense, useState } from 'react';
import { Button } from '@/ui/Button';
import { LessonDialog } from './lazyViews';
import { useRoomTopics } from './useLessons';

/** Opens the room's lessons again. A room of the base game has none. */
export function LessonsButton() {
  const topics = useRoomTopics();
  const [open, setOpen] = useState(false);
  if (topics.length === 0) return null;
  return (
    <>
      <Button
        tone="quiet"
        icon="book"
        title={t`Lessons`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >{t`Lessons`}</Button>
      <Suspense>{open && <LessonDialog topics={topics} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
