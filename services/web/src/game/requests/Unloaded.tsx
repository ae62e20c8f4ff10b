import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Loaded } from '@/api/requests/useLoaded';
import { refusalText } from '@/game/refusals/refusalText';
import { Button } from '@/ui/Button';
import { Loading } from '@/ui/Placeholders';
import { Problem } from '@/ui/Problem';

interface UnloadedProps extends Pick<Loaded<unknown>, 'refusal' | 'reload'> {
  loading?: ReactNode;
}

/** In the place of something that the server has not given yet, or has refused. */
export function Unloaded({ refusal, reload, loading = <Loading /> }: UnloadedProps) {
  if (!refusal) return loading;
  return (
    <>
      <Problem>{refusalText(refusal)}</Problem>
      {refusal.retryable && (
        <div>
          <Button onClick={reload}>{t`Try again`}</Button>
        </div>
      )}
    </>
  );
}
