import { t } from '@lingui/core/macro';
import type { Mode, RoomQuery } from '@/api/protocol';
import { useRoomList } from '@/api/sockets/useRoomList';
import { PlayBotsButton } from '@/game/entry/PlayBotsButton';
import { useEnterRoom } from '@/game/entry/useEnterRoom';
import { refusalText } from '@/game/refusals/refusalText';
import { TV_PATH } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { Hint } from '@/ui/Hint';
import { navigate } from '@/ui/history';
import { Problem } from '@/ui/Problem';
import styles from './queue.module.css';

const ANY_LIVE_MATCH: RoomQuery = { stage: 'playing', limit: 1 };

/** What there is to do while the wait goes on. */
export function WhileWaiting({ mode }: { mode: Mode }) {
  const entry = useEnterRoom();
  const isMatchOn = !!useRoomList(ANY_LIVE_MATCH).list?.total;
  return (
    <div className={styles.whileWaiting}>
      <Hint>{t`You keep your place while you do something else.`}</Hint>
      <PlayBotsButton entry={entry} mode={mode} tone="plain" size="normal" />
      {isMatchOn && (
        <Button icon="tv" onClick={() => navigate(TV_PATH)}>
          {t`Watch a match`}
        </Button>
      )}
      <Problem>{refusalText(entry.refusal)}</Problem>
    </div>
  );
}
