import { Page } from '../app/Page';
import { useTitle } from '../app/useTitle';
import { BoardStage } from '../board/BoardStage';
import { WardenOnBoard } from '../board/Pieces';
import { Chat } from '../chat/Chat';
import { LeaveButton } from '../room/LeaveButton';
import { useSession } from '../room/session';
import { Watchers } from '../room/Watchers';
import { Icon } from '../ui/Picture';
import { AudienceChoice } from '../watch/AudienceChoice';
import { Invite } from './Invite';
import styles from './Lobby.module.css';
import { Options } from './Options';
import { Seats } from './Seats';

export function Lobby() {
  const { room, board } = useSession();
  useTitle(room.settings.name);
  return (
    <Page
      tools={
        <>
          <Watchers count={room.watchers} />
          <LeaveButton />
        </>
      }
    >
      <div className={styles.heading}>
        <h1>
          {room.settings.name}{' '}
          {room.has_password && <Icon name="lock" size={22} label="Needs a password" />}
        </h1>
        <AudienceChoice />
        <Invite code={room.code} />
      </div>
      <div className={styles.columns}>
        <Seats />
        <div className={styles.middle}>
          <BoardStage board={board} label="Preview of the board" className={styles.preview}>
            {board.warden && <WardenOnBoard board={board} at={board.warden} />}
          </BoardStage>
          <Chat compact className={styles.chat} />
        </div>
        <Options />
      </div>
    </Page>
  );
}
