import { t } from '@lingui/core/macro';
import { PlayerName } from '@/game/room/PlayerName';
import { useSession } from '@/game/room/session';
import { classes } from '@/ui/classes';
import { Icon } from '@/ui/Picture';
import styles from './Starting.module.css';

/** The players whom the queue or a tournament has matched, each with the word for whether they are ready. */
export function MatchedPlayers({ ready, unready }: { ready: string; unready: string }) {
  return (
    <ul aria-label={t`Players`} className={styles.players}>
      {useSession().room.players.map((player) => (
        <li key={player.id}>
          <PlayerName name={player.name} colour={player.colour} />{' '}
          <span className={classes(styles.state, player.ready && styles.ready)}>
            <Icon name={player.ready ? 'check' : 'hourglass'} />
            {player.ready ? ready : unready}
          </span>
        </li>
      ))}
    </ul>
  );
}
