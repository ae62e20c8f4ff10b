// Reads a process's use of the machine from Linux's /proc.

import { readdirSync, readFileSync } from 'node:fs';
import { sum } from '../statistics.js';

/** Linux reports in hundredths of a second, whatever its own tick is. */
const TICK_US = 10_000;

/** Empty if the thread or process has just ended. */
function read(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

function threadsOf(pid: number): string[] {
  return readdirSync(`/proc/${pid}/task`);
}

export function childrenOf(pid: number): number[] {
  return read(`${pid}/task/${pid}/children`).split(' ').filter(Boolean).map(Number);
}

function coarseUs(pid: number): { own: number; reaped: number } {
  const afterName = read(`${pid}/stat`).split(') ').at(-1) ?? '';
  const [user = 0, system = 0, ...reaped] = afterName.split(' ').slice(11, 15).map(Number);
  return { own: (user + system) * TICK_US, reaped: sum(reaped) * TICK_US };
}

function readCpu(pid: number) {
  const runtimeUs = (thread: string) =>
    Number(read(`${pid}/task/${thread}/schedstat`).split(' ')[0]) / 1_000;
  const { own, reaped } = coarseUs(pid);
  return {
    threads: new Map(threadsOf(pid).map((thread) => [thread, runtimeUs(thread)])),
    own,
    children: reaped + sum(childrenOf(pid).map((child) => coarseUs(child).own)),
  };
}

/** Gives a reader of the microseconds, user and system, that a process and its children use from now. */
export function startCpuClock(pid: number): () => number {
  const start = readCpu(pid);
  return () => {
    const end = readCpu(pid);
    const exact = sum(
      [...end.threads].map(([thread, us]) => Math.max(0, us - (start.threads.get(thread) ?? 0))),
    );
    // The exact counters miss a thread that has ended. The coarse pair errs by under a tick each.
    const atLeast = end.own - start.own - 2 * TICK_US;
    return Math.max(exact, atLeast) + end.children - start.children;
  };
}

export function residentKib(pid: number): number {
  const kib = /^Rss:\s+(\d+)/m.exec(read(`${pid}/smaps_rollup`))?.[1];
  if (!kib) throw new Error(`process ${pid} is gone`);
  return Number(kib);
}

export function openFiles(pid: number): number {
  return readdirSync(`/proc/${pid}/fd`).length;
}

export function openFilesMax(): number {
  return Number(/^Max open files\s+(\d+)/m.exec(read('self/limits'))?.[1] ?? Infinity);
}
