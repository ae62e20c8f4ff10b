import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createInterface } from 'node:readline';

const { HEXMOOT_BIN, RENDERED } = process.env;

/** Runs a program until the test ends. */
export function runDuring(t, program, args, options) {
  const child = spawn(program, args, options);
  const exited = once(child, 'exit');
  t.after(() => child.kill('SIGKILL') && exited);
  return child;
}

/** Starts `hexmoot serve`, and gives the addresses of its game and of its metrics. */
export async function serve(t, env = {}) {
  const data = mkdtempSync(`${RENDERED}/data-`);
  const flags = ['--listen', '127.0.0.1:0', '--ops-listen', '127.0.0.1:0', '--data', data];
  const server = runDuring(t, HEXMOOT_BIN, ['serve', '--log', 'error', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env,
  });
  const addresses = [];
  for await (const line of createInterface(server.stdout)) {
    addresses.push(...(line.match(/http:\/\/\S+$/) ?? []));
    if (addresses.length === 2) break;
  }
  const [game, ops] = addresses;
  assert(ops, 'the server did not start');
  return { game, ops };
}
