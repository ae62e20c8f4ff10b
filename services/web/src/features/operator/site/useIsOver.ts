import { siteNews } from '@/api/site/siteNews';
import { usePolled } from '@/ui/usePolled';

const CHECK_PERIOD_MS = 1_000;

/** Whether the server's time has passed `end`. The server says nothing when a notice runs out. */
export const useIsOver = (end = 0) =>
  usePolled(() => Date.now() + siteNews().clockOffsetMs >= end, CHECK_PERIOD_MS);
