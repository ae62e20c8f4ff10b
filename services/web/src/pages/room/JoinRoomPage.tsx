import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { request } from '@/api/account/request';
import { useAccount } from '@/api/account/session';
import type { Refusal } from '@/api/protocol';
import { keepPlace } from '@/api/storage/places';
import { JoinForm } from '@/features/rooms/JoinForm';
import { takeAccountsSeat } from '@/features/rooms/takeAccountsSeat';
import { WatchButton } from '@/features/rooms/WatchButton';
import { refusalText } from '@/game/refusals/refusalText';
import { SignInFirstPage } from '@/game/site/SignInFirstPage';
import { useSignInFirst } from '@/game/site/useSignInFirst';
import { MessagePage } from '@/ui/page/Page';

/** Whether the account had a seat in the room, which this browser now holds. */
async function takeSeatBack(code: string, isWanted: () => boolean): Promise<boolean> {
  const { items } = await request('get', '/me/rooms');
  if (!isWanted() || !items.some((place) => place.code === code)) return false;
  keepPlace({ code, token: await takeAccountsSeat(code), ofAccount: true });
  return true;
}

/** The way into a room for a browser that holds no place there. */
export function JoinRoomPage({ code, lostBy }: { code: string; lostBy: Refusal | null }) {
  const signedIn = useAccount() !== null;
  const { mustSignIn } = useSignInFirst();
  const [looking, setLooking] = useState(signedIn && lostBy?.code !== 'removed');

  useEffect(() => {
    if (!looking) return undefined;
    let wanted = true;
    void takeSeatBack(code, () => wanted)
      .catch(() => false)
      .then((taken) => wanted && setLooking(taken));
    return () => {
      wanted = false;
    };
  }, [code, looking]);

  if (mustSignIn)
    return (
      <SignInFirstPage>
        <WatchButton code={code}>{t`Watch instead`}</WatchButton>
      </SignInFirstPage>
    );
  if (looking) return <MessagePage icon="people" title={t`Looking for your seat…`} />;
  return (
    <MessagePage icon="people" title={t`Join room ${code}`}>
      {(lostBy || !signedIn) && (
        <p>{refusalText(lostBy) ?? t`A seat needs no account, only a name.`}</p>
      )}
      <JoinForm code={code} />
    </MessagePage>
  );
}
