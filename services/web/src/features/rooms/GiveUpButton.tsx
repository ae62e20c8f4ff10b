import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { ownRefusal } from '@/api/http/refused';
import type { Place } from '@/api/protocol';
import { reloadQueries } from '@/api/requests/queryClient';
import { leaveRoom } from '@/api/sockets/leaveRoom';
import { forgetPlace, usePlaces } from '@/api/storage/places';
import { useAction } from '@/game/requests/useAction';
import { Button, IconButton } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Problem } from '@/ui/Problem';
import { takeAccountsSeat } from './takeAccountsSeat';

/** Clears a match that was put aside, and will not be finished, from the list. */
export function GiveUpButton({ place: { code, name } }: { place: Place }) {
  const [asking, setAsking] = useState(false);
  const asGuest = usePlaces().find((kept) => kept.code === code && !kept.ofAccount);
  const { run, pending, problem } = useAction();
  const giveUp = async () => {
    const hasLeft = await leaveRoom(code, asGuest?.token ?? (await takeAccountsSeat(code)));
    if (!hasLeft) throw ownRefusal('unreachable', t`The match cannot be reached just now.`, true);
    forgetPlace(code);
    reloadQueries('/me/rooms');
    setAsking(false);
  };
  return (
    <>
      <IconButton icon="trash" label={t`Forfeit: ${name}`} onClick={() => setAsking(true)} />
      {asking && (
        <Dialog title={t`Forfeit the match?`} onClose={() => setAsking(false)}>
          <p>{t`Leaving forfeits the match, and you cannot come back to it.`}</p>
          <Problem>{problem}</Problem>
          <Button tone="danger" aria-busy={pending} onClick={() => !pending && run(giveUp)}>
            {t`Forfeit and leave`}
          </Button>
        </Dialog>
      )}
    </>
  );
}
