import { t } from '@lingui/core/macro';
import type { AgreedPause, RoomInfo } from '@/api/protocol';
import { otherPeople } from '@/game/room/people';
import { useSession } from '@/game/room/session';
import { useTable } from '@/game/table/table';
import { Button } from '@/ui/Button';
import { Hint } from '@/ui/Hint';
import { listOf } from '@/ui/language/formats';
import { Panel } from '@/ui/Panel';
import { Foldable } from '../panels/Foldable';
import styles from '../panels/panels.module.css';

function wordsFor({ agreed, is_on, aside }: AgreedPause, room: RoomInfo) {
  const name = room.players.find(({ id }) => id === agreed[0])?.name ?? '';
  if (!is_on && aside)
    return {
      title: t`${name} asks to put the match aside`,
      text: t`Once all who are here have agreed, it waits on your home pages for another day.`,
    };
  if (!is_on)
    return {
      title: t`${name} asks for a pause`,
      text: t`It begins once all who are here have agreed.`,
    };
  const away = otherPeople(room, null).filter(({ connected }) => !connected);
  if (aside && away.length > 0)
    return {
      title: t`The match is still paused`,
      text: t`It goes on by itself once everybody is back. Still away: ${{ names: listOf(away.map((player) => player.name)) }}.`,
    };
  return {
    title: t`The match is paused`,
    text: t`Clocks and bots stand still until any player goes on.`,
  };
}

/** A pause that somebody has asked for, or that is on. Putting a match aside begins and ends as one. */
export function PausePanel() {
  const { room, me, agreed_pause: pause, send } = useSession();
  const { mine } = useTable();
  if (!pause) return null;
  const answer = (agree: boolean) => () => void send({ type: 'pause', agree });
  const hasAgreed = pause.agreed.some((id) => id === me?.id);
  const { title, text } = wordsFor(pause, room);
  return (
    <Foldable summary={title}>
      <Panel title={title} compact>
        <Hint>{text}</Hint>
        {mine && !mine.standing.forfeited && (
          <div className={styles.buttons}>
            {!pause.is_on && !hasAgreed && (
              <Button size="small" tone="primary" onClick={answer(true)}>{t`Agree`}</Button>
            )}
            <Button
              size="small"
              tone={pause.is_on && !pause.aside ? 'primary' : 'plain'}
              onClick={answer(false)}
            >{t`Resume`}</Button>
            {pause.is_on && room.may_put_aside && (
              <Button size="small" onClick={() => void send({ type: 'put_aside' })}>
                {t`Put it aside`}
              </Button>
            )}
          </div>
        )}
      </Panel>
    </Foldable>
  );
}
