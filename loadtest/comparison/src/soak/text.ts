import { formatNumber, formatTable } from '../report/format.js';
import type { SoakReport } from './run.js';
import type { Verdict } from './verdicts.js';

function verdictTable(heading: string[], verdicts: Verdict[]): string {
  const lines = verdicts.map(({ gauge, before, after, at_most, passed }) => [
    `  ${gauge}`,
    ...[before, after, at_most].map(formatNumber),
    passed ? 'ok' : 'TOO HIGH',
  ]);
  return formatTable([[...heading, 'at most'], ...lines]);
}

export function describe(report: SoakReport): string {
  const counts = {
    'matches finished': report.matches_finished,
    'moves audited': report.moves,
    'spectators at the end': report.spectators_finished,
    'rooms abandoned': report.rooms_abandoned,
    'sockets dropped': report.sockets_dropped,
    'cores used by servers': report.server_cores,
    'lost moves': report.lost_moves,
    ...report.server_faults,
    errors: report.errors,
  };
  const tally = formatTable(Object.entries(counts).map(([what, n]) => [what, formatNumber(n)]));
  return [
    [tally, ...report.first_errors].join('\n  '),
    verdictTable(['Medians under load', 'second quarter', 'last quarter'], report.flatness),
    verdictTable(['With no load', 'before', 'after'], report.return_to_idle),
    `The soak of ${report.minutes} minutes ${report.passed ? 'passed' : 'FAILED'}.`,
  ].join('\n\n');
}
