import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { Redis } from 'ioredis';
import type { Lab } from './Lab.js';

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}

/** The same Redis for every system that has one. Gives its URL. */
export async function startRedis(lab: Lab): Promise<string> {
  const port = await freePort();
  const place = ['--bind', '127.0.0.1', '--port', String(port), '--dir', lab.folder];
  const durability = ['--save', '', '--appendonly', 'yes', '--appendfsync', 'everysec'];
  await lab.serve('redis', 'redis-server', [...place, ...durability]).printed(/Ready to accept/);
  return `redis://127.0.0.1:${port}`;
}

export function connectRedis(lab: Lab, url: string): Redis {
  const redis = new Redis(url, { lazyConnect: true, retryStrategy: () => null });
  lab.onClose(() => redis.disconnect());
  return redis.on('error', lab.fail);
}
