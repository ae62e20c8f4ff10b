import type { Redis } from 'ioredis';
import { hexmootBinary } from '../cli.js';
import type { Lab } from './Lab.js';
import { connectRedis, startRedis } from './redis.js';
import { until } from './time.js';

export const ROLES = ['room_node', 'matchmaker', 'gateway'] as const;
export type Role = (typeof ROLES)[number];

export interface Cluster {
  url: string;
  /** Where each role has its health and metrics. */
  ops: Record<Role, string>;
  redis: Redis;
}

/** One of each role, with default settings but for `flags`. */
export async function startCluster(
  lab: Lab,
  flags: Partial<Record<Role, string[]>> = {},
): Promise<Cluster> {
  const redisUrl = await startRedis(lab);
  const start = async (role: Role, ...own: string[]) => {
    const shared = ['--redis', redisUrl, '--no-rate-limit', '--ops-listen', '127.0.0.1:0'];
    const args = [role.replace('_', '-'), ...shared, ...own, ...(flags[role] ?? [])];
    const ops = await lab.serve(role, hexmootBinary(), args).printed(/metrics are at (\S+)\n/);
    await until(`${role} is ready`, async () => (await fetch(`${ops}/readyz`)).ok);
    return ops;
  };
  const ops = {
    room_node: await start('room_node'),
    matchmaker: await start('matchmaker'),
    gateway: await start('gateway', '--listen', '127.0.0.1:0'),
  };
  const url = await lab.servers.gateway!.printed(/open (\S+)\n/);
  return { url, ops, redis: connectRedis(lab, redisUrl) };
}
