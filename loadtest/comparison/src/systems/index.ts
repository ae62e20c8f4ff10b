import { boardgameIo } from './boardgameIo.js';
import { colyseus, colyseusDurable } from './colyseus.js';
import { hexmoot } from './hexmoot.js';
import type { System, SystemName } from './system.js';

export const SYSTEMS: Record<SystemName, System> = {
  hexmoot,
  colyseus,
  colyseus_durable: colyseusDurable,
  boardgame_io: boardgameIo,
};
