import { Page } from '../app/Page';
import { useTitle } from '../app/useTitle';
import { Chat } from '../chat/Chat';
import { useRememberCommitment } from '../dice/seenCommitments';
import { ReportButton } from '../operator/ReportButton';
import { RoomTools } from '../room/RoomTools';
import { useSession } from '../room/session';
import { Icon } from '../ui/Picture';
import { AudienceChoice } from '../watch/AudienceChoice';
import { Invite } from './Invite';
import styles from './Lobby.module.css';
import { Options } from './options/Options';
import { useSettings } from './options/useSettings';
import { Preview } from './Preview';
import { Seats } from './Seats';

export function Lobby() {
  const { room, isHost } = useSession();
  const form = useSettings();
  useTitle(room.settings.name);
  useRememberCommitment();
  return (
    <Page tools={<RoomTools />}>
      <div className={styles.heading}>
        <h1>
          <bdi>{room.settings.name}</bdi>{' '}
          {room.has_password && <Icon name="lock" size={22} label="Needs a password" />}
        </h1>
        <AudienceChoice />
        {!isHost && <ReportButton subject={{ type: 'room', room: room.code }} />}
        <Invite code={room.code} />
      </div>
      <div className={styles.columns}>
        <Seats className={styles.seats} />
        <Preview form={form} className={styles.preview} />
        <Options form={form} className={styles.options} />
        <Chat className={styles.chat} />
      </div>
    </Page>
  );
}
