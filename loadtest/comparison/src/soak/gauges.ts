// What the soak reads from a running cluster.

import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { ROLES, type Cluster } from '../lab/cluster.js';
import type { Lab } from '../lab/Lab.js';
import { openFiles, residentKib } from '../lab/procfs.js';

/** By `ROLE.MEASURE`. */
export type Gauges = Record<string, number>;

export const LIVE_COUNTS = ['tasks', 'sockets', 'rooms', 'watched_rooms', 'queued'];
export const FAULT_COUNTS = ['room_crashes_total', 'store_errors_total', 'archive_errors_total'];
const QUEUE = 'hexmoot:{queue}:';

/** On a connection that ends at once, as one that was kept open would count as a task. */
function scrape(url: string): Promise<string> {
  return new Promise((resolve, reject) => {
    get(`${url}/metrics`, { agent: false }, (body) => resolve(text(body))).on('error', reject);
  });
}

/** Leaves out the queue's tickets that Redis will itself expire. A used one is kept for a week. */
async function countKeys({ redis }: Cluster): Promise<number> {
  const keys = await redis.keys('*');
  const tickets = keys.filter((key) => key.startsWith(QUEUE));
  const lives = await Promise.all(tickets.map((key) => redis.pttl(key)));
  return keys.length - lives.filter((life) => life !== -1).length;
}

export async function readGauges(lab: Lab, cluster: Cluster): Promise<Gauges> {
  const gauges: Gauges = {};
  for (const [role, { pid }] of Object.entries(lab.servers)) {
    gauges[`${role}.rss_kib`] = residentKib(pid);
    gauges[`${role}.open_files`] = openFiles(pid);
  }
  for (const role of ROLES) {
    const page = await scrape(cluster.ops[role]);
    for (const [, name = '', value] of page.matchAll(/^hexmoot_(\w+) (\S+)$/gm)) {
      if (LIVE_COUNTS.includes(name) || FAULT_COUNTS.includes(name)) {
        gauges[`${role}.${name}`] = Number(value);
      }
    }
    if (!(`${role}.tasks` in gauges)) throw new Error(`${role} has no gauge of its tasks`);
  }
  const usedBytes = /^used_memory:(\d+)/m.exec(await cluster.redis.info('memory'))?.[1];
  gauges['redis.used_kib'] = Math.round(Number(usedBytes) / 1_024);
  gauges['redis.keys'] = await countKeys(cluster);
  return gauges;
}

export function measureOf(gauge: string): string {
  return gauge.slice(gauge.indexOf('.') + 1);
}
