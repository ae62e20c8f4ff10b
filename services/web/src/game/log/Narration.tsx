// The names and pictures that stand in the sentences of the log. Read aloud, each is put into words.

import { createContext, use, useMemo, type ReactNode } from 'react';
import type { Dice, PlayerView, Seat, Supplies, Supply } from '@/api/protocol';
import type { PieceKind } from '@/game/art/manifest';
import { DiePicture, PiecePicture } from '@/game/art/pictures';
import { bundleOf, describeBundle } from '@/game/cards/bundle';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { PlayerName } from '@/game/room/PlayerName';
import { SeatNames } from '@/game/table/SeatName';
import { useTable } from '@/game/table/table';
import { supplyName } from '@/game/words/words';
import { listOf } from '@/ui/language/formats';
import { Icon } from '@/ui/Picture';
import styles from './Log.module.css';

const NarrationContext = createContext<{
  seats: Pick<PlayerView, 'name' | 'colour'>[];
  spoken: boolean;
}>({ seats: [], spoken: false });

/** Goes around any lines of the log. */
export function Narration({ spoken = false, children }: { spoken?: boolean; children: ReactNode }) {
  // Every update brings new objects; going through text keeps the old lines from being redrawn.
  const seats = JSON.stringify(
    useTable().seatedPlayers.map(({ name, colour }) => ({ name, colour })),
  );
  const narration = useMemo(
    () => ({ seats: JSON.parse(seats) as PlayerView[], spoken }),
    [seats, spoken],
  );
  return <NarrationContext value={narration}>{children}</NarrationContext>;
}

/** What is heard, and what is seen in its place. */
export function Spoken({ children, seen }: { children?: ReactNode; seen?: ReactNode }) {
  return use(NarrationContext).spoken ? children : seen;
}

export function Who({ seat }: { seat: Seat }) {
  const player = use(NarrationContext).seats[seat];
  return player && <Spoken seen={<PlayerName {...player} />}>{player.name}</Spoken>;
}

export function WhoAll({ seats }: { seats: Seat[] }) {
  const players = use(NarrationContext).seats;
  const names = seats.flatMap((seat) => players[seat]?.name ?? []);
  return <Spoken seen={<SeatNames seats={seats} />}>{listOf(names)}</Spoken>;
}

export function Bundle({ of }: { of: Supplies }) {
  return <Spoken seen={<SupplyChips bundle={of} />}>{describeBundle(of)}</Spoken>;
}

export function NamedSupply({ supply }: { supply: Supply }) {
  return <Spoken seen={<SupplyChips bundle={bundleOf([supply])} />}>{supplyName(supply)}</Spoken>;
}

export function Roll({ dice: [first, second] }: { dice: Dice }) {
  const seen = (
    <>
      <DiePicture face={first} />
      <DiePicture face={second} /> <b>{first + second}</b>
    </>
  );
  return <Spoken seen={seen}>{first + second}</Spoken>;
}

export const useColourOf = (seat: Seat) => use(NarrationContext).seats[seat]?.colour;

export function OwnPiece({ piece, seat }: { piece: PieceKind; seat: Seat }) {
  const colour = useColourOf(seat);
  return <Spoken seen={colour && <PiecePicture piece={piece} colour={colour} size={22} />} />;
}

export function TimedOut({ children }: { children: ReactNode }) {
  const seen = (
    <span className={styles.timedOut}>
      <Icon name="clock" size={14} /> {children}
    </span>
  );
  return <Spoken seen={seen}>{children}</Spoken>;
}
