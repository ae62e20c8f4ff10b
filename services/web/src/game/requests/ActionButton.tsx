import { t } from '@lingui/core/macro';
import { useEffect, type ComponentProps } from 'react';
import { refusalText } from '@/game/refusals/refusalText';
import { Button } from '@/ui/Button';
import { showToast } from '@/ui/toasts';
import { useAction } from './useAction';

/** A request with no form. A row has no room for a refusal, so one comes as a toast. */
export function ActionButton({
  act,
  ...button
}: { act: () => Promise<unknown> } & ComponentProps<typeof Button>) {
  const { run, pending, refusal } = useAction();
  useEffect(() => {
    if (refusal)
      showToast({
        key: 'refused',
        icon: 'warning',
        title: t`That was not done`,
        text: refusalText(refusal),
      });
  }, [refusal]);
  // A disabled button would lose the focus.
  return <Button aria-busy={pending} onClick={() => !pending && run(act)} {...button} />;
}
