import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useAccount } from '@/api/account/session';
import type { FriendGroup, Wish } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { useGet } from '@/api/requests/useLoaded';
import { NameField } from '@/game/entry/NameField';
import { useBuiltInMaps } from '@/game/maps/builtIn';
import { useHasSiege } from '@/game/modes/useHasSiege';
import { QUEUE_PATH } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Form } from '@/ui/Form';
import { navigate } from '@/ui/history';
import { mostTogether } from './fitting';
import { newGroup } from './friends';
import { GroupFields } from './GroupFields';
import { LeaverWait } from './LeaverWait';
import { useHasGroups } from './useHasGroups';
import { useWhileAhead } from './useWhileAhead';
import { WaitList } from './WaitList';
import { rememberedWish, rememberWish, setTicketWish, withoutFixed, type Wishes } from './wish';
import styles from './WishDialog.module.css';
import { RatedSwitch, WishFields } from './WishFields';

function queueFor(wish: Wish, friends?: FriendGroup) {
  setTicketWish(wish, friends);
  navigate(QUEUE_PATH);
}

/** It is asked for afresh, as the match that closed the queue may have ended just now. */
function useQueueOpensAt() {
  const signedIn = useAccount() !== null;
  return useWhileAhead(useGet('/me', {}, { enabled: signedIn, gcTime: 0 }).value?.queue_opens_at);
}

export function WishDialog({ onClose }: { onClose: () => void }) {
  const [chosen, setChosen] = useState(rememberedWish);
  const [invited, setInvited] = useState(0);
  const [hasSiege, hasGroups, opensAt] = [useHasSiege(), useHasGroups(), useQueueOpensAt()];
  const wishes: Wishes = {
    ...chosen,
    mode: hasSiege ? chosen.mode : 'classic',
    teams: hasGroups && chosen.teams,
  };
  const friendsMax = mostTogether(wishes, useBuiltInMaps(), useLimits()?.modules) - 1;
  const friendCount = Math.min(invited, friendsMax);
  const wish = withoutFixed(wishes);
  const isRatable = !wish.teams && friendCount === 0;

  const queue = () => {
    rememberWish(wishes);
    const friends = friendCount > 0 ? newGroup(friendCount + 1) : undefined;
    queueFor({ ...wish, rated: wish.rated && isRatable }, friends);
  };
  return (
    <Dialog title={t`Play now`} wide onClose={onClose}>
      {opensAt && <LeaverWait until={opensAt} />}
      <div className={styles.columns}>
        <Form onSubmit={queue}>
          <NameField />
          <WishFields wishes={wishes} onChange={setChosen} />
          {hasGroups && (
            <GroupFields
              wishes={wishes}
              friendCount={friendCount}
              friendsMax={friendsMax}
              onChange={setChosen}
              onInvite={setInvited}
            />
          )}
          <RatedSwitch
            value={wishes.rated}
            isRatable={isRatable}
            onChange={(rated) => setChosen({ ...wishes, rated })}
          />
          <div className={styles.go}>
            <Button type="submit" tone="gold" size="large" disabled={opensAt !== undefined}>
              {friendCount > 0 ? t`Invite your friends` : t`Find a match`}
            </Button>
          </div>
        </Form>
        <WaitList onJoin={queueFor} />
      </div>
    </Dialog>
  );
}
