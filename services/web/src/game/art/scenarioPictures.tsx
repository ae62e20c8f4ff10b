// The drawings of the scenarios and of teams, set among text.
import type { ComponentType } from 'react';
import type { Colour, GiftKind, Work } from '@/api/protocol';
import { Picture, type Sized } from '@/ui/Picture';
import { GiftSign } from './GiftSign';
import { paintOf } from './palette';
import { Fleet, Fort, Warship } from './scenarioPieces';
import * as signs from './scenarioSigns';

type Owned = Sized & { colour?: Colour };

const pictureOf = (Drawing: ComponentType) =>
  function SignPicture(props: Sized) {
    return (
      <Picture {...props}>
        <Drawing />
      </Picture>
    );
  };

export const MistPicture = pictureOf(signs.MistSign);
export const BoltPicture = pictureOf(signs.Bolt);
export const VillagePicture = pictureOf(signs.Village);
export const IslandPicture = pictureOf(signs.Island);

/** Without a kind, a parcel that is still wrapped. */
export function GiftPicture({ kind, ...rest }: Sized & { kind?: GiftKind }) {
  return (
    <Picture {...(kind && { viewBox: '-43 -49 86 86' })} {...rest}>
      {kind ? <GiftSign kind={kind} /> : <signs.Gift />}
    </Picture>
  );
}

const WORKS: Record<Work, ComponentType> = {
  moot_hall: signs.MootHall,
  causeway: signs.Causeway,
  rampart: signs.Rampart,
  beacon: signs.Beacon,
  observatory: signs.Observatory,
};

export function WorkPicture({ work, ...rest }: Sized & { work: Work }) {
  const Drawing = WORKS[work];
  return (
    <Picture {...rest}>
      <Drawing />
    </Picture>
  );
}

export function FortPicture({ colour, ...rest }: Owned) {
  return (
    <Picture viewBox="-50 -64 100 100" {...rest}>
      <Fort paint={paintOf(colour)} />
    </Picture>
  );
}

export function WarshipPicture({ colour, ...rest }: Owned) {
  return (
    <Picture viewBox="-45 -53 96 96" {...rest}>
      <Warship paint={paintOf(colour)} />
    </Picture>
  );
}

export function FleetPicture(props: Sized) {
  return (
    <Picture viewBox="-57 -58 114 114" {...props}>
      <Fleet />
    </Picture>
  );
}

/** The emblem of team 0 or 1. Without a team, both together. */
export function TeamPicture({ team, ...rest }: Sized & { team?: number }) {
  return (
    <Picture {...rest}>
      {team === undefined ? <signs.Teams /> : <signs.TeamEmblem team={team} />}
    </Picture>
  );
}
