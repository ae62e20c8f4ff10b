import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useAccount } from '@/api/account/session';
import { useHasAccounts } from '@/game/account/useHasAccounts';
import { ReportDialog } from '@/game/people/ReportButton';
import { PlayerName } from '@/game/room/PlayerName';
import { useSession } from '@/game/room/session';
import { IconButton } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { Note } from '@/ui/Note';
import { Panel } from '@/ui/Panel';
import { Icon } from '@/ui/Picture';
import { Tag } from '@/ui/Tag';
import { useUnsent } from '@/ui/unsent';
import { useStickToEnd } from '@/ui/useStickToEnd';
import styles from './Chat.module.css';
import { ChatForm } from './ChatForm';
import type { ChatEntry } from './entries';
import { MutedButton } from './MutedButton';
import { mute } from './mutes';
import { useChatEntries } from './useChatEntries';

function Words({ entry: { name, colour, text, team } }: { entry: ChatEntry }) {
  return (
    <p>
      {team && <Tag tone="gold" className={styles.teamTag}>{t`Team only`}</Tag>}
      {colour ? (
        <PlayerName name={name} colour={colour} />
      ) : (
        <b className={styles.spectator}>
          <Icon name="eye" size="1.1em" label={t`Spectator`} /> <bdi>{name}</bdi>
        </b>
      )}{' '}
      <bdi>{text}</bdi>
    </p>
  );
}

interface LineProps {
  entry: ChatEntry;
  onReport: () => void;
}

function LineTools({ entry: { speaker, name }, onReport }: LineProps) {
  const { room } = useSession();
  const canReport = useHasAccounts();
  return (
    <div className={styles.tools}>
      <IconButton
        icon="mute"
        size="small"
        label={t`Hide messages from ${name}`}
        onClick={() => mute({ room: room.code, speaker, name })}
      />
      {canReport && (
        <IconButton
          icon="flag"
          size="small"
          label={t`Report this message from ${name}`}
          onClick={onReport}
        />
      )}
    </div>
  );
}

function Line({ entry, onReport }: LineProps) {
  const { room, ownSpeakers } = useSession();
  const isApart = !entry.colour && room.stage === 'post_game';
  return (
    <div className={classes(styles.line, isApart && styles.apart, entry.team && styles.teamLine)}>
      <Words entry={entry} />
      {!ownSpeakers.includes(entry.speaker) && <LineTools entry={entry} onReport={onReport} />}
    </div>
  );
}

function PendingLine({ text }: { text: string }) {
  const { online } = useSession();
  return (
    <p className={styles.pending}>
      <Icon name="hourglass" size="1.1em" label={t`Not sent yet`} /> <bdi>{text}</bdi>
      {!online && <small> {t`Waiting for the connection`}</small>}
    </p>
  );
}

interface ChatProps {
  /** The key that leads to its field. */
  shortcut?: string;
  className?: string;
}

export function Chat({ shortcut, className }: ChatProps) {
  const { room, me, watching } = useSession();
  const { entries, mutes } = useChatEntries();
  const account = useAccount();
  const chat = `room ${room.code} ${me?.id ?? `spectator ${account?.user.id}`}`;
  const { pending } = useUnsent(chat);
  const [reported, setReported] = useState<ChatEntry>();
  const lines = useStickToEnd<HTMLDivElement>(
    `${entries.length} ${entries.at(-1)?.at} ${pending.length}`,
  );
  const apart = watching && room.stage !== 'post_game';

  return (
    <Panel
      title={apart ? t`Spectators’ chat` : t`Chat`}
      compact
      aside={mutes.length > 0 && <MutedButton mutes={mutes} />}
      className={classes(styles.chat, className)}
    >
      <div ref={lines} role="log" aria-label={t`Messages`} tabIndex={0} className={styles.lines}>
        {entries.length + mutes.length + pending.length === 0 && (
          <Note>
            {apart
              ? t`The players cannot read this until the match is over.`
              : t`Nobody has said anything yet.`}
          </Note>
        )}
        {entries.map((entry) => (
          <Line
            key={`${entry.side} ${entry.number}`}
            entry={entry}
            onReport={() => setReported(entry)}
          />
        ))}
        {pending.map(({ id, text }) => (
          <PendingLine key={id} text={text} />
        ))}
      </div>
      <ChatForm chat={chat} shortcut={shortcut} />
      {reported && (
        <ReportDialog
          subject={{
            type: reported.side === 'chat' ? 'chat_line' : 'gallery_line',
            room: room.code,
            number: reported.number,
          }}
          onClose={() => setReported(undefined)}
        >
          <Words entry={reported} />
        </ReportDialog>
      )}
    </Panel>
  );
}
