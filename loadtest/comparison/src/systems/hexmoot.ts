import { startCluster } from '../lab/cluster.js';
import { HexmootTable, openSocket, unexpected } from './HexmootTable.js';
import { readStepCount } from './packed.js';
import type { System } from './system.js';

export const hexmoot = {
  hasRules: true,

  async start(lab) {
    const { url, redis } = await startCluster(lab);
    const storedStates = async () => {
      const keys = await redis.keys('hexmoot:{p*}:room:??????');
      const states = await Promise.all(keys.map((key) => redis.hgetBuffer(key, 'state')));
      return states.filter((state) => state !== null);
    };
    return { url, storedStates };
  },

  seat: (clients) => HexmootTable.seat(clients),

  watch: (clients, room, see) =>
    new Promise((arrived) => {
      openSocket(clients, { type: 'watch', room, audience: { type: 'public' } }, (frame) => {
        const step = readStepCount(frame) ?? unexpected(frame);
        clients.meter.count(frame);
        see(step);
        arrived();
      });
    }),
} satisfies System;
