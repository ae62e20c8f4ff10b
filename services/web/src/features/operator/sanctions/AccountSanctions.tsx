import { t } from '@lingui/core/macro';
import { request } from '@/api/account/request';
import { useAccount } from '@/api/account/session';
import type { Profile } from '@/api/protocol';
import { ActionButton } from '@/game/requests/ActionButton';
import { reloadAfterAct } from '../parts/reload';
import { SanctionButtons } from './SanctionButtons';

type AccountSanctionsProps = Pick<Profile, 'user' | 'banned'> & { compact?: boolean };

/** The sanctions of an account, or the way to lift its ban. A moderator undoes their own in the log. */
export function AccountSanctions({ user: { id, name }, banned, compact }: AccountSanctionsProps) {
  const account = useAccount();
  if (!banned)
    return <SanctionButtons target={{ type: 'user', user: id }} name={name} compact={compact} />;
  if (!account?.operator) return null;
  return (
    <ActionButton
      size={compact ? 'small' : 'normal'}
      act={() =>
        request('delete', '/users/{id}/ban', { params: { path: { id } } }).then(reloadAfterAct)
      }
    >
      {t`Lift the ban`}
    </ActionButton>
  );
}
