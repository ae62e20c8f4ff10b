// What the two commands share.

import { constants } from 'node:os';
import { resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';

export function progress(line: string): void {
  process.stderr.write(`${line}\n`);
}

export function hexmootBinary(): string {
  const path = process.env.HEXMOOT_BIN;
  if (!path) throw new Error('set HEXMOOT_BIN to the hexmoot program');
  return resolve(path);
}

export function positive(text: string): number {
  const number = Number(text);
  if (number > 0 && Number.isFinite(number)) return number;
  throw new InvalidArgumentError('Give a number above 0.');
}

export function whole(text: string): number {
  if (Number.isInteger(positive(text))) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}

export function someOf<Name extends string>(names: readonly Name[]): (text: string) => Name[] {
  return (text) => {
    const chosen = text.split(',').map((name) => name.trim());
    if (chosen.some((name) => !names.includes(name as Name))) {
      throw new InvalidArgumentError(`Choose from ${names.join(', ')}.`);
    }
    return names.filter((name) => chosen.includes(name));
  };
}

/** Every way out goes through `process.exit`, whose event clears up any open lab. */
export async function runCommand(name: string, main: () => Promise<boolean>): Promise<never> {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  const passed = await main().catch((error: unknown) => {
    progress(`${name}: ${error instanceof Error ? error.message : String(error)}`);
    return false;
  });
  await new Promise((flushed) => process.stdout.write('', flushed));
  process.exit(passed ? 0 : 1);
}
