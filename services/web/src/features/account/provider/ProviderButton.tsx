import type { ComponentProps } from 'react';
import { useAction } from '@/game/requests/useAction';
import { Button } from '@/ui/Button';
import { Problem } from '@/ui/Problem';
import { goToProvider, type SignInRequest } from './pendingSignIn';

export function ProviderButton({
  purpose,
  returnTo,
  invitation,
  ...button
}: SignInRequest & ComponentProps<typeof Button>) {
  const { run, pending, problem } = useAction();
  const go = () => goToProvider({ purpose, returnTo, invitation });
  return (
    <>
      <Button disabled={pending} onClick={() => run(go)} {...button} />
      <Problem>{problem}</Problem>
    </>
  );
}
