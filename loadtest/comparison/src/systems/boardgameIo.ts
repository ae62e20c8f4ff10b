// Speaks boardgame.io's wire form: socket.io events, straight over a WebSocket.

import { randomUUID } from 'node:crypto';
import type { Clients } from './Clients.js';
import { startPeer } from './peer.js';
import { RELAYED_MOVE, RelayTable } from './RelayTable.js';
import { SEATS, type System } from './system.js';

const OPEN = '0';
const CONNECT = '40/relay,';
const EVENT = '42/relay,';
const STATE_ID = '"_stateID":';

function readStateId(frame: Buffer): number {
  const at = frame.indexOf(STATE_ID) + STATE_ID.length;
  return parseInt(frame.toString('latin1', at, at + 12));
}

/** The first to sync with an unknown match makes it. */
function enter(clients: Clients, table: RelayTable, seat: number): Promise<void> {
  const playerID = String(seat);
  const action = { type: 'MAKE_MOVE', payload: { type: 'play', args: [RELAYED_MOVE], playerID } };
  return new Promise((synced) => {
    const emit = (...event: unknown[]) => socket.send(EVENT + JSON.stringify(event));
    const socket = clients.open('/socket.io/?EIO=4&transport=websocket', [], (frame) => {
      const head = frame.toString('latin1', 0, 24);
      if (head.startsWith(`${EVENT}["update"`)) {
        clients.meter.count(frame);
        table.hear(seat, readStateId(frame));
      } else if (head.startsWith(OPEN)) socket.send(CONNECT);
      else if (head.startsWith(CONNECT)) emit('sync', table.id, playerID, null, SEATS);
      else if (head.startsWith(`${EVENT}["sync"`)) synced();
      else if (!head.startsWith(`${EVENT}["matchData"`)) {
        throw new Error(`boardgame.io sent ${frame.toString()}`);
      }
    });
    table.senders.push((step) => emit('update', action, step, table.id, playerID));
  });
}

export const boardgameIo: System = {
  hasRules: false,

  start: (lab, templates) => startPeer(lab, 'boardgameIo', { templates }),

  async seat(clients) {
    const table = new RelayTable();
    table.id = randomUUID().slice(-11);
    for (let seat = 0; seat < SEATS; seat++) await enter(clients, table, seat);
    return table;
  },
};
