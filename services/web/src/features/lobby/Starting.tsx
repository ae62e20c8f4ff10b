import { t } from '@lingui/core/macro';
import { useRoomTime } from '@/game/room/useRoomTime';
import { asClock } from '@/game/words/time';
import { MessagePage } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import { MatchedPlayers } from './MatchedPlayers';
import { useReadyUnasked } from './useReadyUnasked';

/** An unrated room from the queue. Its players have asked to play, so each gets ready unasked. */
export function Starting({ at }: { at: number }) {
  const now = useRoomTime();
  useTitle(t`Match found`);
  useReadyUnasked();
  return (
    <MessagePage icon="dice" title={t`The match is starting`}>
      <MatchedPlayers ready={t`Ready`} unready={t`On their way`} />
      <p>{t`It begins when everybody is here, or in ${{ time: asClock(at - now) }}.`}</p>
    </MessagePage>
  );
}
