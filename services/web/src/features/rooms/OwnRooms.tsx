import { useEffect } from 'react';
import { useReloadOn } from '@/api/account/notices';
import { useAccount } from '@/api/account/session';
import type { Page, Place } from '@/api/protocol';
import { useLoaded } from '@/api/requests/useLoaded';
import { roomPath } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { navigate } from '@/ui/history';
import { Panel } from '@/ui/Panel';
import styles from './LiveRooms.module.css';
import { PlayerNames } from './PlayerNames';

/** No notice says that a turn has come. */
const RELOAD_MS = 20_000;

function OwnRoom({ place }: { place: Place }) {
  const { code, name, stage, player_names, awaited } = place;
  return (
    <li className={styles.room}>
      <div className={styles.text}>
        <b>
          <span className={classes(styles.stage, awaited && styles.awaited)}>
            {awaited ? 'Your move' : stage === 'waiting' ? 'Lobby' : 'In play'}
          </span>{' '}
          <bdi>{name}</bdi>
        </b>
        <PlayerNames names={player_names} />
      </div>
      <Button
        tone={awaited ? 'gold' : 'primary'}
        aria-label={`Resume: ${name}`}
        onClick={() => navigate(roomPath(code))}
      >
        Resume
      </Button>
    </li>
  );
}

/** The account's unfinished matches, on whichever device they were begun. */
export function OwnRooms() {
  const signedIn = useAccount() !== null;
  const { value, reload } = useLoaded<Page<Place>>(signedIn ? '/me/rooms' : null);
  useReloadOn([], reload);
  useEffect(() => {
    if (!signedIn) return undefined;
    const timer = setInterval(() => !document.hidden && reload(), RELOAD_MS);
    return () => clearInterval(timer);
  }, [signedIn, reload]);

  const places = value?.items.filter(({ stage }) => stage !== 'post_game');
  if (!places?.length) return null;
  return (
    <Panel title="Your matches">
      <ul className={styles.rooms}>
        {places.map((place) => (
          <OwnRoom key={place.code} place={place} />
        ))}
      </ul>
    </Panel>
  );
}
