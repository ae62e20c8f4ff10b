import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { TournamentLimits } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { UnloadedPage, WithAccounts } from '@/game/account/pageGuards';
import { MessagePage } from '@/ui/page/Page';

/** Shows its page unless the server has no tournaments: one of release 0.1.0, or one with no accounts. */
export function WithTournaments({
  children,
}: {
  children: (limits: TournamentLimits) => ReactNode;
}) {
  const limits = useLimits();
  if (!limits) return <UnloadedPage reload={() => undefined} />;
  if (!limits.tournaments)
    return <MessagePage icon="trophy" title={t`This server has no tournaments yet`} />;
  return <WithAccounts>{children(limits.tournaments)}</WithAccounts>;
}
