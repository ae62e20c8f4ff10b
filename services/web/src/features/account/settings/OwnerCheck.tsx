import { t } from '@lingui/core/macro';
import { ACCOUNT_PATH } from '@/game/routes/routes';
import { TextField } from '@/ui/fields';
import { Problem } from '@/ui/Problem';
import { ProviderButton } from '../provider/ProviderButton';
import { useProviderName } from '../provider/useProviderName';
import type { OwnerAction } from './useOwnerAction';

/** Why the action was refused, with the way through the provider if the sign-in is too old. */
export function OwnerProblem({ action }: { action: OwnerAction }) {
  const provider = useProviderName();
  return (
    <>
      <Problem>{action.problem}</Problem>
      {provider && action.mustConfirm && (
        <ProviderButton purpose="confirm" returnTo={ACCOUNT_PATH} tone="primary" icon="seal">
          {t`Confirm with ${provider}`}
        </ProviderButton>
      )}
    </>
  );
}

/** Asks for the password again, if the account has one. */
export function OwnerCheck({ action }: { action: OwnerAction }) {
  return (
    <>
      {action.hasPassword && (
        <TextField
          label={t`Your password`}
          type="password"
          autoComplete="current-password"
          {...action.passwordField}
        />
      )}
      <OwnerProblem action={action} />
    </>
  );
}
