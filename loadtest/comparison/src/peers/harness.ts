// A peer's side of ../systems/peer.ts.

import { readFileSync } from 'node:fs';
import type { AddressInfo, Server } from 'node:net';
import { deserialize } from 'node:v8';
import { unpack } from '../systems/packed.js';
import type { Templates } from '../systems/system.js';

export interface PeerSettings {
  templates: Templates;
  /** With this, each move is stored before it is answered. */
  redisUrl?: string;
}

export const LOOPBACK = '127.0.0.1';
/** For a timer that cannot be turned off. */
export const NEVER_MS = 24 * 60 * 60 * 1_000;

export const settings = deserialize(readFileSync(process.argv[2]!)) as PeerSettings;

/** Through JSON, because V8 gives parsed objects its fastest shapes and flat strings. */
export function structured<Value>(template: Uint8Array): Value {
  return JSON.parse(JSON.stringify(unpack(template))) as Value;
}

const update = structured<object>(settings.templates.update!);

/** All rooms share the rest of the update, so a peer pays nothing to keep or to build a view. */
export function updateFor(seat: number, step: number): object {
  return { ...update, version: step, you: seat };
}

export function announce(server: Server): void {
  console.log(`listening at http://${LOOPBACK}:${(server.address() as AddressInfo).port}`);
  process.stdin.on('end', () => process.exit());
  process.stdin.on('data', () => {
    // This flavour also shrinks the heap, and gives its free pages back.
    gc!({ type: 'major', execution: 'sync', flavor: 'last-resort' });
    console.log('collected');
  });
}
