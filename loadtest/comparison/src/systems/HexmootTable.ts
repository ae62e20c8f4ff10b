import { randomUUID } from 'node:crypto';
import type WebSocket from 'ws';
import { now } from '../lab/time.js';
import type { Clients } from './Clients.js';
import { countReader, pack, readVersion, unpack } from './packed.js';
import { choose, nextSeat, type Legal, type Match } from './strategy.js';
import { SEATS, type Acknowledgement, type Table } from './system.js';
import { fieldsUnpacker } from './unpackFields.js';

const readAcked = countReader('acked');

interface Joined {
  room: string;
  player: number;
  token: string;
}

/** As much of an update in a match as the driver reads. */
interface Update {
  room?: { players: { id: number; seat: number }[] };
  state: { match: Match; step_count: number };
  hand: { supplies: number[] };
  legal: Legal;
}

const decode = fieldsUnpacker<Update>({
  room: { players: true },
  state: { step_count: true, match: { turn: true, awaited: true, offers: true, outcome: true } },
  hand: { supplies: true },
  legal: { moves: true, discard: true, gold: true, trade: { offer_to: true } },
});

export function openSocket(clients: Clients, first: object, hear: (frame: Buffer) => void) {
  const socket = clients.open('/api/v1/ws', ['hexmoot.v1.msgpack'], hear);
  return socket.once('open', () => socket.send(pack(first)));
}

/** No room has a clock or two moves in flight, so no move is overtaken, and any refusal is a fault. */
export function unexpected(frame: Buffer): never {
  throw new Error(`Hexmoot sent ${JSON.stringify(unpack(frame))}`);
}

/** One player's socket. Its newest update stays in bytes until somebody needs it. */
class Player {
  version = -1;
  /** The update that acknowledged the last command. */
  receipt?: { at: number; version: number; frame: Buffer };
  private frame: Buffer = Buffer.alloc(0);
  private seq = 0;
  private readonly socket: WebSocket;

  constructor(
    clients: Clients,
    readonly joined: Joined,
    onUpdate: () => void,
  ) {
    const hello = { type: 'hello', room: joined.room, token: joined.token, client: 'driver' };
    this.socket = openSocket(clients, hello, (frame) => {
      this.version = readVersion(frame) ?? unexpected(frame);
      this.frame = Buffer.from(frame);
      if (!this.receipt && readAcked(frame) === this.seq) {
        this.receipt = { at: now(), version: this.version, frame: this.frame };
      }
      clients.meter.count(frame);
      onUpdate();
    });
  }

  view(): Update {
    return decode(this.frame);
  }

  send(command: object): void {
    this.receipt = undefined;
    this.socket.send(pack({ type: 'command', seq: ++this.seq, command }));
  }
}

export class HexmootTable implements Table {
  private readonly players: Player[];
  private bySeat: Player[] = [];
  private matchesFinished = 0;
  private last?: { mover: Player; view: Update };
  private onUpdate = () => {};

  static async seat(clients: Clients): Promise<HexmootTable> {
    const room = { player_name: 'Player 1', spectators: true };
    const host = await clients.post<Joined>('/api/v1/rooms', room);
    const places = [host];
    while (places.length < SEATS) {
      const guest = { player_name: `Player ${places.length + 1}` };
      places.push(await clients.post<Joined>(`/api/v1/rooms/${host.room}/players`, guest));
    }
    const table = new HexmootTable(host.room, clients, places);
    await table.until(() => table.players.every((player) => player.receipt));
    await table.startMatch();
    return table;
  }

  private constructor(
    readonly id: string,
    clients: Clients,
    places: Joined[],
  ) {
    this.players = places.map((joined) => new Player(clients, joined, () => this.onUpdate()));
  }

  async play(): Promise<Acknowledgement> {
    if (this.last?.view.state.match.outcome) {
      await this.command(this.players[0]!, { type: 'rematch' });
      this.matchesFinished += 1;
      await this.startMatch();
    }
    const last = this.last!;
    const { match } = last.view.state;
    const mover = this.bySeat[nextSeat(match) ?? -1];
    if (!mover) throw new Error(`room ${this.id} awaits nobody`);
    const { legal, hand } = mover === last.mover ? last.view : mover.view();
    const move = choose(match, legal, hand.supplies);
    const { at, frame } = await this.command(mover, { type: 'move', turn: match.turn, move });
    this.last = { mover, view: decode(frame) };
    return { at, match: this.matchesFinished, step: this.last.view.state.step_count };
  }

  private async startMatch(): Promise<void> {
    for (const player of this.players) {
      await this.command(player, { type: 'ready', ready: true, nonce: randomUUID().slice(0, 8) });
    }
    const host = this.players[0]!;
    const view = decode((await this.command(host, { type: 'start' })).frame);
    this.bySeat = [];
    for (const { id, seat } of view.room?.players ?? []) {
      this.bySeat[seat] = this.players.find((player) => player.joined.player === id)!;
    }
    this.last = { mover: host, view };
  }

  private async command(sender: Player, command: object) {
    sender.send(command);
    const hasIt = (player: Player) => sender.receipt && player.version >= sender.receipt.version;
    await this.until(() => this.players.every(hasIt));
    return sender.receipt!;
  }

  private until(holds: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      this.onUpdate = () => {
        if (!holds()) return;
        this.onUpdate = () => {};
        resolve();
      };
    });
  }
}
