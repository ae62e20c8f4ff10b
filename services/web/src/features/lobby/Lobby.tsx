import { t } from '@lingui/core/macro';
import { Chat } from '@/game/chat/Chat';
import { useRememberCommitment } from '@/game/dice/seenCommitments';
import { ReportButton } from '@/game/people/ReportButton';
import { AudienceChoice } from '@/game/room/AudienceChoice';
import { RoomTools } from '@/game/room/RoomTools';
import { useSession } from '@/game/room/session';
import { classes } from '@/ui/classes';
import { Page } from '@/ui/page/Page';
import { PageHeading } from '@/ui/page/PageHeading';
import { useTitle } from '@/ui/page/useTitle';
import { Icon } from '@/ui/Picture';
import { Invite, type InviteProps } from './Invite';
import styles from './Lobby.module.css';
import { Options } from './options/Options';
import { useSettings } from './options/useSettings';
import { Preview } from './Preview';
import { RoomDeck } from './RoomDeck';
import { RoomMode } from './RoomMode';
import { Seats } from './Seats';

export function Lobby({ InviteFriend }: Pick<InviteProps, 'InviteFriend'>) {
  const { room, isHost } = useSession();
  const form = useSettings();
  const deck = room.settings.options.own_deck;
  useTitle(room.settings.name);
  useRememberCommitment();
  return (
    <Page fillsWindow tools={<RoomTools />}>
      <PageHeading
        title={
          <>
            <bdi>{room.settings.name}</bdi>{' '}
            {room.has_password && <Icon name="lock" size={22} label={t`Needs a password`} />}
          </>
        }
      >
        <AudienceChoice />
        {!isHost && <ReportButton subject={{ type: 'room', room: room.code }} />}
        <Invite code={room.code} form={form} InviteFriend={InviteFriend} />
      </PageHeading>
      <div className={classes(styles.columns, deck && styles.withDeck)}>
        <RoomMode form={form} className={styles.mode} />
        {deck && <RoomDeck deck={deck} className={styles.deck} />}
        <Seats className={styles.seats} />
        <Preview form={form} className={styles.preview} />
        <Options form={form} className={styles.options} />
        <Chat className={styles.chat} />
      </div>
    </Page>
  );
}
