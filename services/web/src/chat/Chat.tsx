import { useState, type FormEvent } from 'react';
import { PlayerName } from '../room/PlayerName';
import { useSession } from '../room/session';
import { IconButton } from '../ui/Button';
import { classes } from '../ui/classes';
import { TextField } from '../ui/fields';
import { Panel } from '../ui/Panel';
import { useStickToEnd } from '../ui/useStickToEnd';
import styles from './Chat.module.css';

const MESSAGE_LENGTH_MAX = 1_000;

export function Chat({ compact, className }: { compact?: boolean; className?: string }) {
  const { chat, send } = useSession();
  const [draft, setDraft] = useState('');
  const lines = useStickToEnd<HTMLDivElement>(chat);

  const submit = (event: FormEvent) => {
    event.preventDefault();
    const text = draft.trim();
    if (!text) return;
    setDraft('');
    // A message that was refused comes back, unless the next one has been begun.
    void send({ type: 'chat', text }).then((sent) => sent || setDraft((next) => next || text));
  };

  return (
    <Panel title="Chat" compact={compact} className={classes(styles.chat, className)}>
      <div ref={lines} role="log" aria-label="Messages" tabIndex={0} className={styles.lines}>
        {chat.length === 0 && <p className={styles.empty}>Nobody has said anything yet.</p>}
        {chat.map((line) => (
          <p key={line.number}>
            <PlayerName name={line.name} colour={line.colour} /> <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      <form className={styles.form} onSubmit={submit}>
        <TextField
          label="Message"
          hideLabel
          placeholder="Say something"
          maxLength={MESSAGE_LENGTH_MAX}
          value={draft}
          onChange={setDraft}
        />
        <IconButton type="submit" icon="send" label="Send" tone="primary" />
      </form>
    </Panel>
  );
}
