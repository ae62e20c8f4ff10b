import type { Conversation, UserId } from '@/api/protocol';
import { Avatar } from '@/game/people/Avatar';
import { STATUS_NAMES } from '@/game/people/words';
import { counted } from '@/game/words/words';
import { Icon } from '@/ui/Picture';
import styles from './ConversationAvatar.module.css';
import { partnerIn, titleOf } from './thread';

const SIZE_PX = 40;

export function ConversationAvatar({
  conversation,
  me,
}: {
  conversation: Conversation;
  me: UserId;
}) {
  const partner = partnerIn(conversation, me);
  const isGroup = conversation.name !== null;
  return (
    <span className={styles.face}>
      {partner ? (
        <Avatar user={partner} size={SIZE_PX} withStatus />
      ) : (
        <Icon name={isGroup ? 'people' : 'person'} size={SIZE_PX} className={styles.group} />
      )}
      <span className={styles.text}>
        <bdi>{titleOf(conversation, me)}</bdi>{' '}
        <small>
          {isGroup
            ? counted(conversation.members.length, 'member')
            : partner && STATUS_NAMES[partner.status]}
        </small>
      </span>
    </span>
  );
}
