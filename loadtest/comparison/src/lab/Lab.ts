import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Program } from './Program.js';

/** Owns the processes, sockets and files of one run, and ends the run at its first failure. */
export class Lab {
  readonly folder = mkdtempSync(join(tmpdir(), 'hexmoot-lab-'));
  /** The processes that are measured, by role. */
  readonly servers: Record<string, Program> = {};
  private readonly programs = new Set<Program>();
  private readonly closers: (() => unknown)[] = [];
  private readonly failure = Promise.withResolvers<never>();

  static async run<Result>(secondsMax: number, work: (lab: Lab) => Promise<Result>) {
    const lab = new Lab();
    const late = new Error(`the run did not end within ${Math.round(secondsMax)} s`);
    const deadline = setTimeout(lab.fail, secondsMax * 1_000, late);
    process.on('exit', lab.destroy);
    try {
      return await Promise.race([lab.failure.promise, work(lab)]);
    } finally {
      clearTimeout(deadline);
      lab.destroy();
      process.off('exit', lab.destroy);
      await Promise.all(lab.closers.map((close) => close()));
      await Promise.all([...lab.programs].map((program) => program.ended));
    }
  }

  readonly fail = (error: unknown): void => this.failure.reject(error);

  onClose(close: () => unknown): void {
    this.closers.push(close);
  }

  start(command: string, args: string[], env?: Record<string, string>): Program {
    const program = new Program(command, args, env);
    this.programs.add(program);
    void program.ended.then(() => this.programs.delete(program));
    return program;
  }

  serve(role: string, command: string, args: string[], env?: Record<string, string>): Program {
    const server = (this.servers[role] = this.start(command, args, env));
    void server.ended.then((how) => {
      this.fail(new Error(`${role} ended (${how})\n${server.stdout}${server.stderr}`));
    });
    return server;
  }

  private readonly destroy = (): void => {
    for (const program of this.programs) program.kill();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  };
}
