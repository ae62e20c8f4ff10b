import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useAccount } from '@/api/account/session';
import type { Account, Refusal } from '@/api/protocol';
import { useGet } from '@/api/requests/useLoaded';
import { refusalText } from '@/game/refusals/refusalText';
import { signInPath } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { navigate, useAddress } from '@/ui/history';
import { MessagePage, Page } from '@/ui/page/Page';
import { Loading } from '@/ui/Placeholders';
import { SignUpNote } from './SignUpNote';

interface UnloadedProps {
  refusal?: Refusal;
  reload: () => void;
  /** The title for `not_found`, such as "There is no such map". */
  missing?: string;
}

/** Stands in for a page whose subject is still loading, or was refused. */
export function UnloadedPage({ refusal, reload, missing }: UnloadedProps) {
  if (!refusal) {
    return (
      <Page isStandIn>
        <Loading />
      </Page>
    );
  }
  if (refusal.code === 'no_archive') {
    return (
      <MessagePage icon="lock" title={t`This server has no accounts`}>
        <p>
          {t`It keeps no profiles, messages, published maps or finished matches. Everybody plays as a guest.`}
        </p>
      </MessagePage>
    );
  }
  if (missing && refusal.code === 'not_found') return <MessagePage icon="help" title={missing} />;
  return (
    <MessagePage icon="warning" title={t`This page could not be loaded`}>
      <p>{refusalText(refusal)}</p>
      <Button tone="primary" size="large" onClick={reload}>
        {t`Try again`}
      </Button>
    </MessagePage>
  );
}

/** Shows its children unless the server turns out to keep no accounts. */
export function WithAccounts({ children }: { children: ReactNode }) {
  // Not `useHasAccounts`: a server of release 0.1.0 says so only by refusing a request.
  const probe = useGet('/leaderboard', { query: { limit: 1 } });
  return probe.refusal?.code === 'no_archive' ? <UnloadedPage {...probe} /> : children;
}

interface SignedInOnlyProps {
  /** Such as "Sign in to read your messages". */
  title: string;
  children: (account: Account) => ReactNode;
}

/** A whole page that a guest cannot use. */
export function SignedInOnly({ title, children }: SignedInOnlyProps) {
  const account = useAccount();
  const address = useAddress();
  if (account) return children(account);
  return (
    <WithAccounts>
      <MessagePage icon="lock" title={title}>
        <SignUpNote />
        <Button tone="primary" size="large" onClick={() => navigate(signInPath(address))}>
          {t`Sign in or register`}
        </Button>
      </MessagePage>
    </WithAccounts>
  );
}
