import { Fragment } from 'react';
import type { PlayerView } from '@/api/protocol';
import { CardPicture, DiePicture, PiecePicture, WardenPicture } from '@/game/art/pictures';
import { PiratePicture } from '@/game/cards/PiratePicture';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { PlayerName } from '@/game/room/PlayerName';
import { Icon } from '@/ui/Picture';
import type { Part } from './lines';
import styles from './Log.module.css';

/** Names and colours, by seat. */
export type NamedSeats = Pick<PlayerView, 'name' | 'colour'>[];

function LinePart({ part, namedSeats }: { part: Part; namedSeats: NamedSeats }) {
  if (typeof part === 'string') return part;
  if ('unseen' in part) return null;
  if ('supplies' in part) return <SupplyChips bundle={part.supplies} />;
  if ('card' in part) return <CardPicture card={part.card} />;
  if ('icon' in part) return <Icon name={part.icon} size={16} />;
  if ('figure' in part) {
    return part.figure === 'warden' ? (
      <WardenPicture label="the Warden" size={22} />
    ) : (
      <PiratePicture label="the Pirate" size={22} />
    );
  }
  if ('timedOut' in part) {
    return (
      <span className={styles.timedOut}>
        <Icon name="clock" size={14} /> ran out of time
      </span>
    );
  }
  if ('dice' in part) {
    return (
      <>
        <DiePicture face={part.dice[0]} /> <DiePicture face={part.dice[1]} />{' '}
        <b>{part.dice[0] + part.dice[1]}</b>
      </>
    );
  }
  const player = namedSeats['seat' in part ? part.seat : part.of];
  if (!player) return null;
  return 'piece' in part ? (
    <PiecePicture piece={part.piece} colour={player.colour} size={22} />
  ) : (
    <PlayerName name={player.name} colour={player.colour} />
  );
}

export function LineParts({ parts, namedSeats }: { parts: Part[]; namedSeats: NamedSeats }) {
  return parts.map((part, index) => (
    <Fragment key={index}>
      <LinePart part={part} namedSeats={namedSeats} />{' '}
    </Fragment>
  ));
}
