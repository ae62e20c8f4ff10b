import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestContext } from 'node:test';
import { fileURLToPath } from 'node:url';

/** Runs loadtest/NAME in a folder of its own, which is also its TMPDIR. */
export function start(context: TestContext, name: string, args: string) {
  const folder = mkdtempSync(join(tmpdir(), 'hexmoot-test-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const script = fileURLToPath(new URL(`../../../${name}`, import.meta.url));
  const env = { ...process.env, TMPDIR: folder, NODE_DISABLE_COMPILE_CACHE: '1' };
  const ended = Promise.withResolvers<{ code: number | null; stdout: string; stderr: string }>();
  const child = execFile(script, args.split(' '), { cwd: folder, env }, (_, stdout, stderr) =>
    ended.resolve({ code: child.exitCode, stdout, stderr }),
  );
  return { folder, child, ended: ended.promise };
}
