import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import type { Message, User } from '@/api/protocol';
import { Avatar } from '@/game/people/Avatar';
import { ReportDialog } from '@/game/people/ReportButton';
import { ConfirmActionDialog } from '@/game/requests/ConfirmButton';
import { useAction } from '@/game/requests/useAction';
import { roomPath } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { asDay, asTime } from '@/ui/dates';
import { Dialog } from '@/ui/Dialog';
import { TextArea } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { navigate } from '@/ui/history';
import { Menu } from '@/ui/Menu';
import { Icon } from '@/ui/Picture';
import { useEnterToSubmit } from './Composer';
import styles from './MessageLine.module.css';
import { opensDay, opensRun } from './thread';
import { deleteMessage, editMessage } from './useThread';

function EditDialog({ message, onClose }: { message: Message; onClose: () => void }) {
  const [text, setText] = useState(message.text);
  const { run, pending, problem } = useAction();
  return (
    <Dialog title={t`Edit your message`} onClose={onClose}>
      <Form onSubmit={() => run(() => editMessage(message, text).then(onClose))}>
        <TextArea
          label={t`Message`}
          hideLabel
          data-autofocus
          dir="auto"
          problem={problem}
          value={text}
          onChange={setText}
          onKeyDown={useEnterToSubmit()}
        />
        <Button type="submit" tone="primary" disabled={pending}>
          {t`Save`}
        </Button>
      </Form>
    </Dialog>
  );
}

function MessageMenu({ message, isOwn }: { message: Message; isOwn: boolean }) {
  const [asked, setAsked] = useState<'edit' | 'delete' | 'report' | null>(null);
  const close = () => setAsked(null);
  const { conversation, number } = message;
  return (
    <>
      <Menu
        label={t`More about this message`}
        size="small"
        className={styles.more}
        items={[
          isOwn &&
            message.text !== '' && { label: t`Edit`, icon: 'pencil', run: () => setAsked('edit') },
          isOwn && { label: t`Delete`, icon: 'trash', run: () => setAsked('delete') },
          !isOwn && { label: t`Report`, icon: 'flag', run: () => setAsked('report') },
        ]}
      />
      {asked === 'edit' && <EditDialog message={message} onClose={close} />}
      {asked === 'delete' && (
        <ConfirmActionDialog
          label={t`Delete`}
          question={t`Delete this message?`}
          act={() => deleteMessage(message)}
          onClose={close}
        >
          {t`It goes for everybody in the conversation.`}
        </ConfirmActionDialog>
      )}
      {asked === 'report' && (
        <ReportDialog subject={{ type: 'message', conversation, number }} onClose={close} />
      )}
    </>
  );
}

function Invitation({ room }: { room: string }) {
  return (
    <div className={styles.invitation}>
      <Icon name="dice" size={26} />
      <span>
        <Trans>
          Invitation to <b>room {room}</b>
        </Trans>
      </span>
      <Button
        tone="gold"
        aria-label={t`Join room ${room}`}
        onClick={() => navigate(roomPath(room))}
      >
        {t`Join`}
      </Button>
    </div>
  );
}

interface MessageLineProps {
  message: Message;
  before?: Message;
  /** None if they have left the group. */
  author?: User;
  isOwn: boolean;
}

export function MessageLine({ message, before, author, isOwn }: MessageLineProps) {
  const { author_name: name, sent_at: at, text, room } = message;
  return (
    <>
      {opensDay(message, before) && <div className={styles.day}>{asDay(at)}</div>}
      <article className={classes(styles.message, isOwn && styles.own)}>
        {opensRun(message, before) && (
          <div className={styles.byline}>
            {!isOwn && <Avatar user={author ?? { id: message.author, name }} size={22} />}
            <bdi>{isOwn ? t`You` : name}</bdi> <time>{asTime(at)}</time>
          </div>
        )}
        <div className={styles.line}>
          <div className={classes(styles.bubble, room !== null && styles.inviting)}>
            {text && (
              <p dir="auto">
                {text} {message.edited && <small>{t`(edited)`}</small>}
              </p>
            )}
            {room && <Invitation room={room} />}
          </div>
          <MessageMenu message={message} isOwn={isOwn} />
        </div>
      </article>
    </>
  );
}

/** One's own message, until the server has it. */
export function PendingMessage({ text }: { text: string }) {
  return (
    <div className={styles.own}>
      <div className={styles.line}>
        <div className={classes(styles.bubble, styles.pending)}>
          <p dir="auto">{text}</p>
        </div>
        <Icon name="hourglass" label={t`Not sent yet`} />
      </div>
    </div>
  );
}
