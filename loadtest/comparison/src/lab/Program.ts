import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { childrenOf } from './procfs.js';
import { until } from './time.js';

const OUTPUT_KEPT = 64 * 1024;

/** A child process, with the end of what it has printed. */
export class Program {
  /** Its exit code, or what else ended it. */
  readonly ended: Promise<number | string>;
  stdout = '';
  stderr = '';
  private readonly child: ChildProcessWithoutNullStreams;

  constructor(command: string, args: string[], extraEnv: Record<string, string> = {}) {
    // The caller's own settings, such as a real database, must not reach the servers.
    const { PATH, HEXMOOT_THREADS } = process.env;
    this.child = spawn(command, args, { env: { PATH, HEXMOOT_THREADS, ...extraEnv } });
    for (const stream of ['stdout', 'stderr'] as const) {
      this.child[stream].setEncoding('utf8').on('data', (text: string) => {
        this[stream] = (this[stream] + text).slice(-OUTPUT_KEPT);
      });
    }
    this.ended = new Promise((resolve) => {
      this.child.on('error', (error) => resolve(error.message));
      this.child.on('close', (code, signal) => resolve(code ?? String(signal)));
    });
  }

  get pid(): number {
    if (this.child.pid === undefined) throw new Error(`cannot run ${this.child.spawnfile}`);
    return this.child.pid;
  }

  /** Waits for the pattern on stdout, and gives its first group. */
  async printed(pattern: RegExp): Promise<string> {
    await until(`${this.child.spawnfile} prints ${pattern}`, () => pattern.test(this.stdout));
    return pattern.exec(this.stdout)?.[1] ?? '';
  }

  async ask(line: string, answer: RegExp): Promise<void> {
    this.stdout = '';
    this.child.stdin.write(`${line}\n`);
    await this.printed(answer);
  }

  kill(): void {
    const { pid, exitCode, signalCode } = this.child;
    if (pid === undefined || exitCode !== null || signalCode !== null) return;
    // Stopped, it can neither fork nor reap, so these ids stay its children's.
    this.child.kill('SIGSTOP');
    for (const child of childrenOf(pid)) process.kill(child, 'SIGKILL');
    this.child.kill('SIGKILL');
  }
}
