import type { Colour } from '@/api/protocol';
import { ColourBadge } from '@/game/art/pictures';
import styles from './PlayerName.module.css';

/** A name with its colour's badge. `bdi` keeps a right-to-left name from reordering its line. */
export function PlayerName({ name, colour }: { name: string; colour: Colour }) {
  return (
    <span className={styles.player} title={name}>
      <ColourBadge colour={colour} size="1.1em" />
      <bdi>{name}</bdi>
    </span>
  );
}
