// The names and pictures of Siege that stand in the sentences of the log.

import { t } from '@lingui/core/macro';
import type { Boon, Dice, EventFace, Seat, Track } from '@/api/protocol';
import { DiePicture } from '@/game/art/pictures';
import {
  CapitalPicture,
  EventDiePicture,
  GuardPicture,
  PalisadePicture,
} from '@/game/art/siegePictures';
import { BoonPicture } from '@/game/siege/BoonFace';
import { eventFaceName } from '@/game/siege/eventDie';
import { boonName } from '@/game/siege/words';
import { Spoken, useColourOf } from './Narration';

const PIECE_PX = 22;

export function SiegeRoll({ dice: [red, other], event }: { dice: Dice; event: EventFace }) {
  const [sum, face] = [red + other, eventFaceName(event)];
  const seen = (
    <>
      <EventDiePicture face={event} label={t`Event die: ${face}`} />
      <DiePicture face={red} red />
      <DiePicture face={other} /> <b>{sum}</b>
    </>
  );
  return (
    <Spoken
      seen={seen}
    >{t`${sum}, with ${red} on the red die and ${face} on the event die`}</Spoken>
  );
}

export function NamedBoon({ boon }: { boon: Boon }) {
  return (
    <>
      <Spoken seen={<BoonPicture boon={boon} />} /> {boonName(boon)}
    </>
  );
}

interface OwnGuardProps {
  seat: Seat;
  /** Where it is not known, the shield is blank. */
  rank?: number | null;
  active?: boolean;
}

export function OwnGuard({ seat, rank = null, active }: OwnGuardProps) {
  const colour = useColourOf(seat);
  const state = active ? 'active' : 'inactive';
  return (
    <Spoken
      seen={colour && <GuardPicture colour={colour} rank={rank} state={state} size={PIECE_PX} />}
    />
  );
}

export function OwnPalisade({ seat }: { seat: Seat }) {
  const colour = useColourOf(seat);
  return <Spoken seen={colour && <PalisadePicture colour={colour} size={PIECE_PX} />} />;
}

export function OwnCapital({ seat, track }: { seat: Seat; track: Track }) {
  const colour = useColourOf(seat);
  return (
    <Spoken seen={colour && <CapitalPicture colour={colour} track={track} size={PIECE_PX} />} />
  );
}
