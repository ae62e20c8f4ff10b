// Speaks Colyseus's wire form: a seat is reserved over HTTP, and a frame is [code, type, MessagePack].

import type WebSocket from 'ws';
import { startRedis } from '../lab/redis.js';
import { MESSAGE } from '../peers/messages.js';
import type { Clients } from './Clients.js';
import { pack, readStepCount, readVersion } from './packed.js';
import { startPeer } from './peer.js';
import { RELAYED_MOVE, RelayTable } from './RelayTable.js';
import { SEATS, type System } from './system.js';

const JOIN_ROOM = 10;
const ROOM_DATA = 13;
const MOVE_FRAME = Buffer.concat([Buffer.of(ROOM_DATA, MESSAGE.move), pack(RELAYED_MOVE)]);

interface Reservation {
  processId: string;
  roomId: string;
  sessionId: string;
}

/** Ends at the room's greeting. `hear` gets the later messages of one type. */
async function enter(clients: Clients, how: string, type: number, hear: (frame: Buffer) => void) {
  const { processId, roomId, sessionId } = await clients.post<Reservation>(`/matchmake/${how}`, {});
  const socket = await new Promise<WebSocket>((greeted) => {
    const socket = clients.open(`/${processId}/${roomId}?sessionId=${sessionId}`, [], (frame) => {
      if (frame[0] === JOIN_ROOM) return socket.send(Buffer.of(JOIN_ROOM));
      if (frame[0] !== ROOM_DATA) throw new Error(`Colyseus sent ${frame.toString()}`);
      if (frame[1] === MESSAGE.greeting) return greeted(socket);
      if (frame[1] !== type) return;
      clients.meter.count(frame);
      hear(frame);
    });
  });
  return { roomId, socket };
}

export const colyseus: System = {
  hasRules: false,

  start: (lab, templates) => startPeer(lab, 'colyseus', { templates }),

  async seat(clients) {
    const table = new RelayTable();
    for (let seat = 0; seat < SEATS; seat++) {
      const how = seat === 0 ? 'create/relay' : `joinById/${table.id}`;
      const hear = (frame: Buffer) => table.hear(seat, readVersion(frame));
      const { roomId, socket } = await enter(clients, how, MESSAGE.update, hear);
      table.id = roomId;
      table.senders.push(() => socket.send(MOVE_FRAME));
    }
    return table;
  },

  async watch(clients, table, see) {
    await enter(clients, `joinById/${table}`, MESSAGE.scene, (frame) => see(readStepCount(frame)!));
  },
};

export const colyseusDurable: System = {
  ...colyseus,
  start: async (lab, templates) =>
    startPeer(lab, 'colyseus', { templates, redisUrl: await startRedis(lab) }),
};
