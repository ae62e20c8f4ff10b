// A Colyseus server that relays moves with no rules.

import { createServer } from 'node:http';
import { Room, Server, type Client } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Redis } from 'ioredis';
import { SEATS } from '../systems/system.js';
import { announce, LOOPBACK, NEVER_MS, settings, structured, updateFor } from './harness.js';
import { MESSAGE } from './messages.js';

const { redisUrl, templates } = settings;
const redis = redisUrl ? new Redis(redisUrl, { enableAutoPipelining: true }) : undefined;
const state = Buffer.from(templates.state ?? []);
const scene = templates.scene && structured<{ state: { step_count: number } }>(templates.scene);

class Relay extends Room {
  // With null, Colyseus would instead tick each room's clock 60 times a second.
  override patchRate = NEVER_MS;
  private readonly seats: Client[] = [];
  private step = 0;

  override onCreate(): void {
    this.onMessage(MESSAGE.move, () => {
      if (redis) void redis.set(this.roomId, state).then(() => this.answer());
      else this.answer();
    });
  }

  override onJoin(client: Client): void {
    if (this.seats.length < SEATS) this.seats.push(client);
    client.send(MESSAGE.greeting, updateFor(this.seats.length - 1, this.step));
  }

  private answer(): void {
    this.step += 1;
    this.seats.forEach((client, seat) => client.send(MESSAGE.update, updateFor(seat, this.step)));
    if (scene) {
      scene.state.step_count = this.step;
      this.broadcast(MESSAGE.scene, scene);
    }
  }
}

const http = createServer();
const transport = new WebSocketTransport({ server: http, pingInterval: 0 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('relay', Relay);
await server.listen(0, LOOPBACK);
announce(http);
