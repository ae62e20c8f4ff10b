import { useState } from 'react';
import { keepPlayerName, NAME_LENGTH_MAX } from '@/api/account/playerName';
import type { BotLevel, PlayerView } from '@/api/protocol';
import { ColourBadge, PiecePicture } from '@/game/art/pictures';
import { sendReady } from '@/game/dice/seenCommitments';
import { useSession } from '@/game/room/session';
import { userPath } from '@/game/routes/routes';
import { BOT_LEVEL_NAMES, choicesOf, COLOUR_NAMES, keysOf } from '@/game/words/words';
import { Button, IconButton } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { CommitField } from '@/ui/CommitField';
import { Segmented } from '@/ui/fields';
import { Panel } from '@/ui/Panel';
import { Icon } from '@/ui/Picture';
import { RemovedButton } from './RemovedButton';
import styles from './Seats.module.css';

const BOT_LINES: Record<BotLevel, string> = {
  random: 'Makes any legal move. For trying out a map.',
  easy: 'Plays simply. For your first matches.',
  normal: 'Plans what to build, and trades with care.',
  strong: 'Looks ahead, and works out what you hold.',
};

const BOT_CHOICES = choicesOf(BOT_LEVEL_NAMES).map((choice) => ({
  ...choice,
  hint: BOT_LINES[choice.value],
}));

function TakenSeat({ player }: { player: PlayerView }) {
  const { room, me, isHost, send } = useSession();
  const { id, name, colour, bot, ready } = player;
  const roles = [
    id === me?.id && 'You',
    id === room.host && 'Host',
    bot && `${BOT_LEVEL_NAMES[bot]} bot`,
    !player.connected && 'Away',
  ];
  const managed = isHost && id !== me?.id;
  return (
    <li className={styles.seat}>
      <PiecePicture piece="camp" colour={colour} size={42} label={COLOUR_NAMES[colour]} />
      <div className={styles.who}>
        <b title={name} dir="auto">
          {name}
        </b>
        <span className={styles.roles}>
          <span className={classes(styles.mark, ready && styles.ready)}>
            <Icon name={ready ? 'check' : 'hourglass'} size={12} />
            {ready ? 'Ready' : 'Not ready'}
          </span>
          {roles.filter(Boolean).join(' · ')}
        </span>
      </div>
      {player.user !== null && (
        // In a tab of its own, so that the seat is not left.
        <a
          href={userPath(player.user)}
          target="_blank"
          title="Profile, in a new tab"
          className={styles.profile}
        >
          <Icon name="person" size={17} label={`${name}’s profile`} />
        </a>
      )}
      {managed && !bot && (
        <IconButton
          icon="crown"
          size="small"
          label={`Make ${name} the host`}
          onClick={() => void send({ type: 'make_host', player: id })}
        />
      )}
      {managed && (
        <IconButton
          icon="close"
          size="small"
          label={`Remove ${name}`}
          onClick={() => void send({ type: 'remove', player: id })}
        />
      )}
    </li>
  );
}

function EmptySeat({ level }: { level: BotLevel }) {
  const { isHost, send } = useSession();
  return (
    <li className={classes(styles.seat, styles.empty)}>
      <span className={styles.who}>Open seat</span>
      {isHost && (
        <Button size="small" icon="plus" onClick={() => void send({ type: 'add_bot', level })}>
          Add {BOT_LEVEL_NAMES[level]} bot
        </Button>
      )}
    </li>
  );
}

function ColourPicker({ me }: { me: PlayerView }) {
  const { room, send } = useSession();
  return (
    <div role="group" aria-label="Your colour" className={styles.colours}>
      {keysOf(COLOUR_NAMES).map((colour) => (
        <button
          key={colour}
          type="button"
          title={COLOUR_NAMES[colour]}
          aria-pressed={colour === me.colour}
          disabled={room.players.some((player) => player.colour === colour && player.id !== me.id)}
          onClick={() => void send({ type: 'pick_colour', colour })}
        >
          <ColourBadge colour={colour} size={32} label={COLOUR_NAMES[colour]} />
        </button>
      ))}
    </div>
  );
}

function OwnChoices({ me }: { me: PlayerView }) {
  const { room, isHost, send } = useSession();
  const rename = async (name: string) => {
    const renamed = await send({ type: 'rename', name });
    // What an account calls itself is not for the next guest at this browser.
    if (renamed && me.user === null) keepPlayerName(name);
    return renamed;
  };
  return (
    <>
      <CommitField
        label="Your name and colour"
        maxLength={NAME_LENGTH_MAX}
        value={me.name}
        onCommit={rename}
      />
      <ColourPicker me={me} />
      <p className={styles.status}>
        {room.start_closed?.message ??
          (isHost ? 'Everybody is ready.' : 'Waiting for the host to start.')}
      </p>
      <div className={styles.go}>
        <Button
          size="large"
          tone={me.ready ? 'plain' : 'primary'}
          onClick={() => void sendReady(room, send, !me.ready)}
        >
          {me.ready ? 'Not ready' : 'I’m ready'}
        </Button>
        {isHost && (
          <Button
            size="large"
            tone="gold"
            disabled={room.start_closed !== null}
            onClick={() => void send({ type: 'start' })}
          >
            Start match
          </Button>
        )}
      </div>
    </>
  );
}

export function Seats({ className }: { className?: string }) {
  const { room, me, isHost } = useSession();
  const [level, setLevel] = useState<BotLevel>('normal');
  const { seats } = room.settings.options;
  return (
    <Panel
      title="Seats"
      className={classes(seats > 4 && styles.crowded, className)}
      aside={
        <span className={styles.count}>
          {/* A server of the last release, during an upgrade, sends no such list. */}
          {isHost && room.removed?.length > 0 && <RemovedButton />} {room.players.length} of {seats}
        </span>
      }
    >
      <ul className={styles.seats}>
        {room.players.map((player) => (
          <TakenSeat key={player.id} player={player} />
        ))}
        {Array.from({ length: seats - room.players.length }, (_, index) => (
          <EmptySeat key={index} level={level} />
        ))}
      </ul>
      {isHost && room.players.length < seats && (
        <Segmented label="Bots" choices={BOT_CHOICES} value={level} onChange={setLevel} />
      )}
      {me ? (
        <OwnChoices me={me} />
      ) : (
        <p className={styles.status}>
          You are watching. The match will appear here when it starts.
        </p>
      )}
    </Panel>
  );
}
