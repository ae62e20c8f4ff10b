import { useState } from 'react';
import type { Conversation, UserId } from '@/api/protocol';
import { ConversationAvatar } from '@/features/messages/ConversationAvatar';
import { ConversationView } from '@/features/messages/ConversationView';
import { NewConversationDialog } from '@/features/messages/NewConversationDialog';
import { SignedInOnly } from '@/game/account/pageGuards';
import { useContacts, useUnreadCount } from '@/game/people/contacts';
import { conversationPath } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { Count } from '@/ui/Count';
import { asMoment } from '@/ui/dates';
import { Link } from '@/ui/Link';
import { Page } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import { Empty, PagedList } from '@/ui/PagedList';
import { useIsPhone } from '@/ui/useMediaQuery';
import styles from './MessagesPage.module.css';

function Conversations({ me, current }: { me: UserId; current?: number }) {
  const { conversations } = useContacts();
  const [starting, setStarting] = useState(false);
  const row = (conversation: Conversation) => (
    <li key={conversation.id}>
      <Link
        href={conversationPath(conversation.id)}
        aria-current={conversation.id === current ? 'page' : undefined}
        className={styles.row}
      >
        <ConversationAvatar conversation={conversation} me={me} withLastMessage />{' '}
        <span className={styles.when}>
          {asMoment(conversation.updated_at)} <Count of={conversation.unread} what="unread" />
        </span>
      </Link>
    </li>
  );
  return (
    <div className={styles.side}>
      <div className={styles.heading}>
        <h1>Messages</h1>
        <Button
          tone="primary"
          icon="plus"
          aria-label="New conversation"
          onClick={() => setStarting(true)}
        >
          New
        </Button>
      </div>
      <div className={styles.scroll}>
        <PagedList
          list={conversations}
          label="Conversations"
          className={styles.list}
          empty={
            <Empty icon="chat">
              No conversations yet. Write to a friend, or to anybody from their profile.
            </Empty>
          }
        >
          {row}
        </PagedList>
      </div>
      {starting && <NewConversationDialog onClose={() => setStarting(false)} />}
    </div>
  );
}

function Messages({ me, id }: { me: UserId; id?: number }) {
  const isPhone = useIsPhone();
  const unread = useUnreadCount();
  useTitle(unread > 0 ? `(${unread}) Messages` : 'Messages');
  return (
    <Page narrow>
      <div className={styles.frame}>
        {isPhone && id !== undefined ? (
          <h1 className="visually-hidden">Messages</h1>
        ) : (
          <Conversations me={me} current={id} />
        )}
        {id !== undefined && <ConversationView key={id} id={id} me={me} />}
        {id === undefined && !isPhone && (
          <Empty icon="send">Choose a conversation, or start a new one.</Empty>
        )}
      </div>
    </Page>
  );
}

export function MessagesPage({ id }: { id?: number }) {
  return (
    <SignedInOnly to="read your messages">
      {({ user }) => <Messages key={user.id} me={user.id} id={id} />}
    </SignedInOnly>
  );
}
