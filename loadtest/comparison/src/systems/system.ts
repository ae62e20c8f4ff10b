import type { Lab } from '../lab/Lab.js';
import type { Clients } from './Clients.js';

export const SEATS = 4;
export const SYSTEM_NAMES = ['hexmoot', 'colyseus', 'colyseus_durable', 'boardgame_io'] as const;
export type SystemName = (typeof SYSTEM_NAMES)[number];

/** Real bytes of the mean sizes, from a run of Hexmoot, for the peers to send and to store. */
export interface Templates {
  update?: Uint8Array;
  scene?: Uint8Array;
  state?: Uint8Array;
}

export interface Acknowledgement {
  /** When the mover had it. */
  at: number;
  /** The matches that the room had finished before. */
  match: number;
  /** The match's moves, with this one. */
  step: number;
}

/** A room with four seated sockets. */
export interface Table {
  readonly id: string;
  /** Makes one move, and waits until every seat has its update. */
  play(): Promise<Acknowledgement>;
}

export interface Running {
  url: string;
  /** The states that are now stored for rooms. */
  storedStates?(): Promise<Uint8Array[]>;
  /** Frees what it can, before its memory is read. */
  collectGarbage?(): Promise<void>;
}

export interface System {
  /** Whether moves are real ones, whose cost depends on how far the match has come. */
  hasRules: boolean;
  start(lab: Lab, templates: Templates): Promise<Running>;
  /** Ends once play can begin. */
  seat(clients: Clients): Promise<Table>;
  /** Ends once the watcher is in. `see` gets each scene's number of moves. */
  watch?(clients: Clients, table: string, see: (step: number) => void): Promise<void>;
}
