import { Command } from 'commander';
import { positive, runCommand } from './cli.js';
import { Lab } from './lab/Lab.js';
import { soak } from './soak/run.js';
import { describe } from './soak/text.js';

/** For the start, the last matches and the drain. */
const SPARE_SECONDS = 600;

const { minutes, json } = new Command('loadtest/soak')
  .description(
    'Keeps a loopback cluster busy with rooms, sockets and spectators that come and go. It exits ' +
      '1 if memory, tasks, files or keys grow, if a count does not return to its idle level, or ' +
      'on any error or lost move. The first quarter is a warm-up, which a soak of a few minutes ' +
      'may outgrow. HEXMOOT_BIN names a program to use, with hexmoot-loadtest beside it.',
  )
  .option('--minutes <n>', 'how long the load lasts', positive, 20)
  .option('--json', 'print the report, with every sample, as JSON')
  .parse()
  .opts<{ minutes: number; json?: true }>();

await runCommand('soak', async () => {
  const report = await Lab.run(minutes * 60 + SPARE_SECONDS, (lab) => soak(lab, minutes));
  console.log(json ? JSON.stringify(report) : describe(report));
  return report.passed;
});
