// The drawings of Siege, set among text.
import type { Colour, EventFace, Track } from '@/api/protocol';
import { Picture, type Sized } from '@/ui/Picture';
import { art } from './manifest';
import { paintOf } from './palette';
import { siegeArt, type GuardState } from './siegeArt';

type Owned = Sized & { colour: Colour };

export function GuardPicture({
  colour,
  rank = 1,
  state = 'active',
  ...rest
}: Owned & { rank?: number | null; state?: GuardState }) {
  return (
    <Picture viewBox={state === 'ready' ? '-51 -51 102 102' : '-43 -44 86 86'} {...rest}>
      <siegeArt.Guard paint={art.paint[colour]} rank={rank} state={state} />
    </Picture>
  );
}

export function PalisadePicture({ colour, ...rest }: Owned) {
  return (
    <Picture viewBox="-46 -44 92 92" {...rest}>
      <art.piece.stronghold paint={art.paint[colour]} />
      <siegeArt.Palisade />
    </Picture>
  );
}

export function CapitalPicture({ colour, track, ...rest }: Owned & { track: Track }) {
  return (
    <Picture viewBox="-36 -58 92 92" {...rest}>
      <art.piece.stronghold paint={art.paint[colour]} />
      <siegeArt.Capital track={track} />
    </Picture>
  );
}

export function RuinPicture({ colour, ...rest }: Owned) {
  return (
    <Picture viewBox="-38 -40 76 76" {...rest}>
      <siegeArt.Ruin paint={art.paint[colour]} />
    </Picture>
  );
}

export function PeddlerPicture({ colour, ...rest }: Sized & { colour?: Colour }) {
  return (
    <Picture viewBox="-38 -41 78 78" {...rest}>
      <siegeArt.Peddler paint={paintOf(colour)} />
    </Picture>
  );
}

export function LaurelPicture(props: Sized) {
  return (
    <Picture {...props}>
      <siegeArt.Laurel />
    </Picture>
  );
}

export function HordePicture(props: Sized) {
  return (
    <Picture {...props}>
      <siegeArt.Horde />
    </Picture>
  );
}

export function TrackPicture({ track, ...rest }: Sized & { track: Track }) {
  return (
    <Picture viewBox="-23 -23 46 46" {...rest}>
      <siegeArt.TrackSeal track={track} />
    </Picture>
  );
}

export function EventDiePicture({ face, ...rest }: Sized & { face: EventFace | null }) {
  return (
    <Picture {...rest}>
      <siegeArt.EventDie face={face} />
    </Picture>
  );
}
