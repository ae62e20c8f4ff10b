// The part of the manifest that draws a board. The home page loads no more than this.
import type { ComponentType } from 'react';
import type { Supply, Terrain } from '@/api/protocol';
import { PLAYER_PAINTS } from './palette';
import { Camp, Pirate, Ship, Stronghold, Trail, Wake, Warden, type PieceProps } from './pieces';
import { Die, Emblem, HarborSign, NumberToken, Pier } from './props';
import { Clay, Grain, Stone, Wood, Wool } from './supplies';
import {
  Barren,
  ClayPits,
  Desert,
  Fields,
  Forest,
  GoldSeam,
  Mist,
  Mountains,
  Pasture,
  Sea,
} from './terrain';

export type PieceKind = 'trail' | 'ship' | 'camp' | 'stronghold';

const terrain: Record<Terrain, ComponentType> = {
  wood: Forest,
  clay: ClayPits,
  wool: Pasture,
  grain: Fields,
  stone: Mountains,
  gold: GoldSeam,
  desert: Desert,
  sea: Sea,
  barren: Barren,
  mist: Mist,
};

const supply: Record<Extract<Supply, Terrain>, ComponentType> = {
  wood: Wood,
  clay: Clay,
  wool: Wool,
  grain: Grain,
  stone: Stone,
};

const piece: Record<PieceKind, ComponentType<PieceProps>> = {
  trail: Trail,
  ship: Ship,
  camp: Camp,
  stronghold: Stronghold,
};

export const boardArt = {
  terrain,
  supply,
  piece,
  paint: PLAYER_PAINTS,
  Die,
  Emblem,
  HarborSign,
  NumberToken,
  Pier,
  Pirate,
  Wake,
  Warden,
};
