// A room fetches the lessons only when it shows one.
import { msg } from '@lingui/core/macro';
import { lazyPart } from '@/ui/lazyPart';

const MISSING = msg`This could not be loaded. Refresh to try again.`;

export const LessonCard = lazyPart(async () => (await import('./LessonCard')).LessonCard, MISSING);

export const LessonDialog = lazyPart(
  async () => (await import('./LessonDialog')).LessonDialog,
  MISSING,
);
