// What each mode's picture shows. A narrow picture keeps only the middle, so the main figure stands there.
import type { ReactElement } from 'react';
import type { Colour, RoomMode, Terrain } from '@/api/protocol';
import type { PieceKind } from '@/game/art/boardArt';
import { DiePicture, PiecePicture } from '@/game/art/pictures';
import {
  BoltPicture,
  FleetPicture,
  FortPicture,
  GiftPicture,
  IslandPicture,
  TeamPicture,
  VillagePicture,
  WarshipPicture,
  WorkPicture,
} from '@/game/art/scenarioPictures';
import { GuardPicture, HordePicture } from '@/game/art/siegePictures';
import type { Sized } from '@/ui/Picture';

/** A picture, the place of its centre, and its size. */
type Figure = [picture: ReactElement<Sized>, x: number, y: number, size?: number];

export interface Scene {
  /** Five hexes from left to right, with null for open water. */
  upper: (Terrain | null)[];
  /** The four between and below those. */
  lower: (Terrain | null)[];
  figures: Figure[];
}

const piece = (kind: PieceKind, colour: Colour) => <PiecePicture piece={kind} colour={colour} />;

const MAINLAND: Omit<Scene, 'figures'> = {
  upper: [null, 'wood', 'grain', 'stone', null],
  lower: ['wool', 'clay', 'wool', 'wood'],
};

const CROWD: Colour[] = ['red', 'blue', 'orange', 'white', 'green', 'purple', 'pink', 'black'];

export const SCENES: Record<RoomMode, Scene> = {
  classic: {
    ...MAINLAND,
    figures: [
      [piece('stronghold', 'red'), -60, -10, 170],
      [piece('camp', 'blue'), 85, 30, 150],
    ],
  },
  shores: {
    upper: ['stone', 'wood', null, null, 'gold'],
    lower: ['grain', null, null, null],
    figures: [
      [piece('camp', 'orange'), -150, 10],
      [piece('ship', 'orange'), 10, 20, 190],
      [piece('ship', 'orange'), 175, 35],
    ],
  },
  siege: {
    upper: ['wood', 'stone', null, null, null],
    lower: ['wool', 'grain', null, null],
    figures: [
      [piece('stronghold', 'blue'), -215, -10],
      [<GuardPicture colour="blue" rank={2} />, -80, 25, 160],
      [<HordePicture />, 110, -5, 220],
    ],
  },
  duel: {
    upper: [null, 'clay', 'wool', 'wood', null],
    lower: [null, 'grain', 'stone', null],
    figures: [
      [piece('stronghold', 'red'), -125, 0, 160],
      [piece('stronghold', 'blue'), 125, 0, 160],
      [<DiePicture face={6} />, 0, -45, 85],
      [<DiePicture face={2} />, 0, 50, 85],
    ],
  },
  teams: {
    ...MAINLAND,
    figures: [
      [piece('camp', 'red'), -205, -35],
      [piece('camp', 'orange'), -165, 60],
      [piece('camp', 'blue'), 205, -35],
      [piece('camp', 'white'), 165, 60],
      [<TeamPicture />, 0, 0, 210],
    ],
  },
  eight_seats: {
    upper: ['wool', 'wood', 'grain', 'stone', 'clay'],
    lower: ['stone', 'clay', 'wool', 'wood'],
    figures: CROWD.map((colour, index) => [
      piece('camp', colour),
      (index - 3.5) * 69,
      index % 2 ? 55 : -45,
    ]),
  },
  mist: {
    upper: ['wood', null, 'mist', 'mist', 'mist'],
    lower: ['grain', null, 'mist', 'gold'],
    figures: [[piece('ship', 'red'), -75, 30, 180]],
  },
  archipelago: {
    upper: ['wood', null, 'grain', null, 'stone'],
    lower: ['clay', null, null, 'wool'],
    figures: [
      [<IslandPicture />, 0, -45, 150],
      [piece('ship', 'white'), -85, 75],
      [piece('ship', 'purple'), 85, 75],
      [piece('camp', 'white'), -230, 0],
      [piece('camp', 'purple'), 230, 0],
    ],
  },
  dunes: {
    upper: ['wool', 'desert', 'desert', 'gold', 'stone'],
    lower: ['wood', 'desert', 'desert', 'grain'],
    figures: [
      [piece('trail', 'blue'), -70, 40],
      [piece('camp', 'blue'), 60, -5, 160],
    ],
  },
  gifts: {
    upper: [null, null, 'barren', null, 'barren'],
    lower: ['wool', null, 'barren', null],
    figures: [
      [piece('ship', 'green'), -125, 10, 150],
      [<GiftPicture />, 35, -5, 190],
      [<GiftPicture kind="point" />, 250, -45],
    ],
  },
  weavers: {
    upper: ['wool', null, 'barren', null, 'wool'],
    lower: [null, 'barren', null, null],
    figures: [
      [piece('ship', 'orange'), -205, 50],
      [<VillagePicture />, -45, -10, 190],
      [<BoltPicture />, 105, 50, 150],
    ],
  },
  great_works: {
    upper: [null, 'desert', 'stone', 'wool', null],
    lower: ['clay', 'wood', 'grain', 'desert'],
    figures: [
      [<WorkPicture work="moot_hall" />, -185, 30, 150],
      [<WorkPicture work="observatory" />, 185, 30, 150],
      [<WorkPicture work="beacon" />, 0, -5, 230],
    ],
  },
  sea_forts: {
    upper: [null, null, null, 'barren', 'gold'],
    lower: [null, null, 'barren', 'stone'],
    figures: [
      [<FleetPicture />, -235, -45, 140],
      [<WarshipPicture colour="blue" />, -80, 35, 175],
      [<FortPicture colour="blue" />, 95, -15, 200],
    ],
  },
};
