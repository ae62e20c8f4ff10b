import { hexmootBinary } from '../cli.js';
import type { Figures, Trial } from './trial.js';

export async function arenaTrial({ lab, size }: Trial): Promise<Figures> {
  const series = ['--bots', 'random,random,random,random', '--games', String(size)];
  const arena = lab.start(hexmootBinary(), ['arena', ...series, '--seed', 'compare', '--json']);
  const how = await arena.ended;
  if (how !== 0) throw new Error(`the arena ended (${how})\n${arena.stderr}`);
  const tally = JSON.parse(arena.stdout) as { moves: number; cpu_seconds: number };
  return { arena_moves_per_cpu_second: tally.moves / tally.cpu_seconds };
}
