// A room fetches the lessons only when it shows one.
import { lazyPart } from '@/ui/lazyPart';

export const LessonCard = lazyPart(async () => (await import('./LessonCard')).LessonCard);

export const LessonDialog = lazyPart(async () => (await import('./LessonDialog')).LessonDialog);
