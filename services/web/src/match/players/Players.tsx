import { useState } from 'react';
import type { Seat } from '../../protocol';
import { useTable } from '../table';
import { PlayerDetails } from './PlayerDetails';
import { PlayerRow } from './PlayerRow';
import styles from './Players.module.css';

export function Players() {
  const { sitters } = useTable();
  const [opened, setOpened] = useState<Seat | null>(null);
  const detailed = sitters.find(({ seat }) => seat === opened);
  return (
    <>
      <ol aria-label="Players" className={styles.players}>
        {sitters.map((sitter) => (
          <PlayerRow key={sitter.seat} sitter={sitter} onOpen={() => setOpened(sitter.seat)} />
        ))}
      </ol>
      {detailed && <PlayerDetails sitter={detailed} onClose={() => setOpened(null)} />}
    </>
  );
}
