import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useAccount } from '@/api/account/session';
import type { Refusal } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { UnloadedPage } from '@/game/account/pageGuards';
import { signInPath } from '@/game/routes/routes';
import { asSpan } from '@/game/words/time';
import { Button } from '@/ui/Button';
import { navigate, useAddress } from '@/ui/history';
import { MessagePage } from '@/ui/page/Page';

interface NoReplayProps {
  refusal?: Refusal;
  reload: () => void;
  /** The way back to the room that the viewer came from. */
  exit?: ReactNode;
}

/** Stands in for a replay that is still loading, is private, or is not there. */
export function NoReplay({ refusal, reload, exit }: NoReplayProps) {
  const isGuest = useAccount() === null;
  const keptMs = useLimits()?.unowned_match_ms;
  const address = useAddress();
  if (refusal?.code === 'private_match') {
    return (
      <MessagePage icon="lock" title={t`This match is private`} exit={exit}>
        <p>
          {t`It was played in a private room, so only its players can watch it. Any of them can share it from its replay.`}
        </p>
        {isGuest && (
          <>
            <p>{t`If you played it, sign in, or open it in the browser where you played as a guest.`}</p>
            <Button tone="primary" size="large" onClick={() => navigate(signInPath(address))}>
              {t`Sign in to watch`}
            </Button>
          </>
        )}
      </MessagePage>
    );
  }
  if (refusal?.code === 'not_found') {
    return (
      <MessagePage icon="help" title={t`There is no such match`} exit={exit}>
        <p>
          {keptMs !== undefined &&
            t`The link is mistyped, or the match was not kept. One that only guests played is kept for ${{ span: asSpan(keptMs) }}, and not at all if very many came from one place in a short time.`}
        </p>
        <Button onClick={reload}>{t`Try again`}</Button>
      </MessagePage>
    );
  }
  return <UnloadedPage refusal={refusal} reload={reload} />;
}
