import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Conversation, Refusal, UserId } from '@/api/protocol';
import { useGet } from '@/api/requests/useLoaded';
import { useBlocks } from '@/game/people/contacts';
import { RelationMenu } from '@/game/people/RelationButtons';
import { unblock } from '@/game/people/relations';
import { UserLink } from '@/game/people/UserLink';
import { refusalText } from '@/game/refusals/refusalText';
import { ActionButton } from '@/game/requests/ActionButton';
import { MESSAGES_PATH } from '@/game/routes/routes';
import { Button, IconButton } from '@/ui/Button';
import { navigate } from '@/ui/history';
import { Menu } from '@/ui/Menu';
import { Empty, Loading } from '@/ui/Placeholders';
import { useUnsent } from '@/ui/unsent';
import { useIsPhone } from '@/ui/useMediaQuery';
import { Composer } from './Composer';
import { ConversationAvatar } from './ConversationAvatar';
import styles from './ConversationView.module.css';
import { deliver } from './deliver';
import { GroupDialog } from './GroupDialog';
import { MessageLine, PendingMessage } from './MessageLine';
import { dismissMessageToasts } from './messageToasts';
import { partnerIn } from './thread';
import { useThread } from './useThread';

function Unloaded({ refusal, reload }: { refusal?: Refusal; reload: () => void }) {
  if (!refusal) return <Loading />;
  const gone = refusal.code === 'not_found';
  return (
    <Empty icon={gone ? 'leave' : 'warning'}>
      <p role="alert">{gone ? t`You are not in this conversation.` : refusalText(refusal)}</p>
      <Button onClick={gone ? () => navigate(MESSAGES_PATH) : reload}>
        {gone ? t`All conversations` : t`Try again`}
      </Button>
    </Empty>
  );
}

interface Shown {
  conversation: Conversation;
  me: UserId;
}

interface HeadingProps extends Shown {
  blocked: boolean;
  children?: ReactNode;
}

function Heading({ conversation, me, blocked, children }: HeadingProps) {
  const [managing, setManaging] = useState(false);
  const partner = partnerIn(conversation, me);
  return (
    <div className={styles.heading}>
      {useIsPhone() && (
        <IconButton
          icon="arrowLeft"
          label={t`All conversations`}
          onClick={() => navigate(MESSAGES_PATH)}
        />
      )}
      <div className={styles.who}>
        {partner ? (
          <UserLink user={partner} size={40} withStatus />
        ) : (
          <ConversationAvatar conversation={conversation} me={me} />
        )}
      </div>
      {partner && <RelationMenu user={partner} blocked={blocked} />}
      {conversation.name !== null && (
        <Button onClick={() => setManaging(true)}>{t`Members`}</Button>
      )}
      {children}
      {managing && <GroupDialog group={conversation} me={me} onClose={() => setManaging(false)} />}
    </div>
  );
}

function Thread({ conversation, me }: Shown) {
  const { id, members, name } = conversation;
  const partner = partnerIn(conversation, me);
  const blocks = useBlocks().items ?? [];
  const blocked = blocks.some((user) => user.id === partner?.id);
  const [withBlocked, setWithBlocked] = useState(false);
  const thread = useThread(id, withBlocked);
  const scroller = useRef<HTMLDivElement>(null);
  const chat = `conversation ${id} ${me}`;
  const { pending } = useUnsent(chat);
  const send = (text: string) => {
    scroller.current?.scrollTo(0, 0);
    const after = thread.messages?.at(-1)?.number ?? 0;
    return deliver({ conversation: id, author: me, text, after });
  };
  return (
    <section aria-label={t`Conversation`} className={styles.view}>
      <Heading conversation={conversation} me={me} blocked={blocked}>
        {name !== null && blocks.length > 0 && (
          <Menu
            label={t`More about this group`}
            items={[
              {
                label: withBlocked
                  ? t`Hide blocked people’s messages`
                  : t`Show blocked people’s messages`,
                icon: withBlocked ? 'mute' : 'eye',
                run: () => setWithBlocked(!withBlocked),
              },
            ]}
          />
        )}
      </Heading>
      <div
        ref={scroller}
        role="log"
        aria-label={t`Messages`}
        tabIndex={0}
        className={styles.scroller}
      >
        {!thread.messages && <Unloaded {...thread} />}
        {thread.messages?.length === 0 && !thread.hasEarlier && pending.length === 0 && (
          <Empty icon="chat">{t`No messages here yet.`}</Empty>
        )}
        <div className={styles.lines}>
          {thread.hasEarlier && (
            <ActionButton size="small" className={styles.earlier} act={thread.loadEarlier}>
              {t`Show earlier messages`}
            </ActionButton>
          )}
          {thread.messages?.map((message, index, all) => (
            <MessageLine
              key={message.number}
              message={message}
              before={all[index - 1]}
              author={members.find((user) => user.id === message.author)}
              isOwn={message.author === me}
            />
          ))}
          {pending.map((line) => (
            <PendingMessage key={line.id} text={line.text} />
          ))}
        </div>
      </div>
      <div className={styles.foot}>
        {partner && blocked ? (
          <div className={styles.closed}>
            {t`You have blocked this person.`}
            <ActionButton act={() => unblock(partner.id)}>{t`Unblock`}</ActionButton>
          </div>
        ) : partner || name !== null ? (
          <Composer chat={chat} onSend={send} />
        ) : (
          <div className={styles.closed}>{t`There is nobody left to write to.`}</div>
        )}
      </div>
    </section>
  );
}

export function ConversationView({ id, me }: { id: number; me: UserId }) {
  const loaded = useGet('/conversations/{id}', { path: { id } });
  useEffect(() => dismissMessageToasts(id), [id]);
  return loaded.value ? <Thread conversation={loaded.value} me={me} /> : <Unloaded {...loaded} />;
}
