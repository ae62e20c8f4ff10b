import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Seat } from '@/api/protocol';
import { useTable } from '@/game/table/table';
import { classes } from '@/ui/classes';
import { PlayerDetails } from './PlayerDetails';
import { PlayerRow } from './PlayerRow';
import styles from './Players.module.css';

/** More take two rows on a phone. */
const STRIP_SEATS_MAX = 6;

export function Players() {
  const { seatedPlayers, rules } = useTable();
  const [opened, setOpened] = useState<Seat | null>(null);
  const detailed = seatedPlayers.find(({ seat }) => seat === opened);
  return (
    <>
      <ol
        aria-label={t`Players`}
        className={classes(
          styles.players,
          seatedPlayers.length > STRIP_SEATS_MAX && styles.many,
          rules.teams && styles.inTeams,
        )}
      >
        {seatedPlayers.map((seatedPlayer) => (
          <PlayerRow
            key={seatedPlayer.seat}
            seatedPlayer={seatedPlayer}
            onOpen={() => setOpened(seatedPlayer.seat)}
          />
        ))}
      </ol>
      {detailed && <PlayerDetails seatedPlayer={detailed} onClose={() => setOpened(null)} />}
    </>
  );
}
