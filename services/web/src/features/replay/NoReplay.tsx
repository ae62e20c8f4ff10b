import type { ReactNode } from 'react';
import { useAccount } from '@/api/account/session';
import type { Refusal } from '@/api/protocol';
import { UnloadedPage } from '@/game/account/pageGuards';
import { signInPath } from '@/game/routes/routes';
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
  const address = useAddress();
  if (refusal?.code === 'private_match') {
    return (
      <MessagePage icon="lock" title="This match is private" exit={exit}>
        <p>
          It was played in a private room, so only its players can watch it. Any of them can share
          it from its replay.
        </p>
        {isGuest && (
          <>
            <p>If you played it, sign in, or open it in the browser where you played as a guest.</p>
            <Button tone="primary" size="large" onClick={() => navigate(signInPath(address))}>
              Sign in to watch
            </Button>
          </>
        )}
      </MessagePage>
    );
  }
  if (refusal?.code === 'not_found') {
    return (
      <MessagePage icon="help" title="There is no such match" exit={exit}>
        <p>
          The link is mistyped, or the match was not kept. One that only guests played is kept for
          30 days, and not at all if very many came from one place in a short time.
        </p>
        <Button onClick={reload}>Look again</Button>
      </MessagePage>
    );
  }
  return <UnloadedPage refusal={refusal} reload={reload} />;
}
