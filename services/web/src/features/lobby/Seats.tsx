import { select, t } from '@lingui/core/macro';
import { useState } from 'react';
import type { BotLevel, PlayerView } from '@/api/protocol';
import { PiecePicture } from '@/game/art/pictures';
import { TeamPicture } from '@/game/art/scenarioPictures';
import { MuteOrReport } from '@/game/chat/MuteOrReport';
import { BotLevelField } from '@/game/entry/BotLevelField';
import { hasModule } from '@/game/options/usual';
import { FinishRateTag } from '@/game/people/FinishRateTag';
import { useSession } from '@/game/room/session';
import { userPath } from '@/game/routes/routes';
import { TEAMS } from '@/game/scenarioPanels/standing';
import { botTitle } from '@/game/words/bots';
import { outOf } from '@/game/words/counts';
import { teamLabel } from '@/game/words/scenarios';
import { colourName } from '@/game/words/words';
import { Button, IconButton } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { asFacts } from '@/ui/language/formats';
import { NewTabLink } from '@/ui/NewTabLink';
import { Panel } from '@/ui/Panel';
import { Icon } from '@/ui/Picture';
import { Tag } from '@/ui/Tag';
import { OwnChoices } from './OwnChoices';
import { RemovedButton } from './RemovedButton';
import styles from './Seats.module.css';

function TakenSeat({ player }: { player: PlayerView }) {
  const { room, me, isHost, send } = useSession();
  const { id, name, colour, bot, ready, team } = player;
  const roles = [
    id === me?.id && t`You`,
    id === room.host && t`Host`,
    bot && botTitle(bot),
    !player.connected && t`Away`,
  ];
  const managed = isHost && id !== me?.id;
  const rate = player.finish_rate && <FinishRateTag rate={player.finish_rate} />;
  return (
    <li className={styles.seat}>
      <PiecePicture piece="camp" colour={colour} size={42} label={colourName(colour)} />
      <div className={styles.who}>
        <b title={name} dir="auto">
          {name}
        </b>
        <span className={styles.roles}>
          <Tag tone={ready ? 'good' : 'quiet'}>
            <Icon name={ready ? 'check' : 'hourglass'} size={12} />
            {ready ? t`Ready` : t`Not ready`}
          </Tag>
          {!managed && rate}
          {asFacts(roles)}
        </span>
      </div>
      {player.user !== null && (
        <NewTabLink
          href={userPath(player.user)}
          title={t`${name}’s profile`}
          className={styles.profile}
        >
          <Icon name="person" size={17} label={t`${name}’s profile`} />
        </NewTabLink>
      )}
      <MuteOrReport player={player} asMenu />
      {team !== undefined && (isHost || id === me?.id) && (
        <IconButton
          icon="trade"
          size="small"
          label={id === me?.id ? t`Join the other team` : t`Move ${name} to the other team`}
          onClick={() => void send({ type: 'pick_team', player: id, team: 1 - team })}
        />
      )}
      {managed && !bot && (
        <IconButton
          icon="crown"
          size="small"
          label={t`Make ${name} the host`}
          onClick={() => void send({ type: 'make_host', player: id })}
        />
      )}
      {managed && (
        <IconButton
          icon="close"
          size="small"
          label={t`Remove ${name}`}
          onClick={() => void send({ type: 'remove', player: id })}
        />
      )}
      {managed && rate && <span className={styles.rate}>{rate}</span>}
    </li>
  );
}

function SeatList({ players }: { players: PlayerView[] }) {
  return (
    <ul className={styles.seats}>
      {players.map((player) => (
        <TakenSeat key={player.id} player={player} />
      ))}
    </ul>
  );
}

function Team({ team }: { team: number }) {
  const { players, settings } = useSession().room;
  const members = players.filter((player) => player.team === team);
  const name = teamLabel(team);
  return (
    <div role="group" aria-label={name}>
      <h3 className={styles.team}>
        <TeamPicture team={team} size={22} /> {name}{' '}
        <span>{outOf(members.length, settings.options.seats / 2)}</span>
      </h3>
      <SeatList players={members} />
    </div>
  );
}

function EmptySeat({ level }: { level: BotLevel }) {
  const { isHost, send } = useSession();
  return (
    <li className={classes(styles.seat, styles.empty)}>
      <span className={styles.who}>{t`Open seat`}</span>
      {isHost && (
        <Button size="small" icon="plus" onClick={() => void send({ type: 'add_bot', level })}>
          {select(level, {
            random: 'Add Random bot',
            easy: 'Add Easy bot',
            normal: 'Add Normal bot',
            strong: 'Add Strong bot',
            master: 'Add Master bot',
            other: 'Add a bot',
          })}
        </Button>
      )}
    </li>
  );
}

export function Seats({ className }: { className?: string }) {
  const { room, me, isHost } = useSession();
  const [level, setLevel] = useState<BotLevel>('normal');
  const { options } = room.settings;
  const { seats } = options;
  const open = seats - room.players.length;
  return (
    <Panel
      title={t`Seats`}
      className={classes(seats > 4 && styles.crowded, className)}
      aside={
        <span className={styles.count}>
          {/* A server of the last release, during an upgrade, sends no such list. */}
          {isHost && room.removed?.length > 0 && <RemovedButton />}{' '}
          {outOf(room.players.length, seats)}
        </span>
      }
    >
      <div className={styles.lists}>
        {hasModule(options, 'teams') ? (
          TEAMS.map((team) => <Team key={team} team={team} />)
        ) : (
          <SeatList players={room.players} />
        )}
        {open > 0 && (
          <ul className={styles.seats}>
            {Array.from({ length: open }, (_, index) => (
              <EmptySeat key={index} level={level} />
            ))}
          </ul>
        )}
      </div>
      {isHost && open > 0 && <BotLevelField value={level} onChange={setLevel} />}
      {me ? (
        <OwnChoices me={me} />
      ) : (
        <p className={styles.status}>
          {t`You are watching. The match will appear here when it starts.`}
        </p>
      )}
    </Panel>
  );
}
