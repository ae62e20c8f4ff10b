import type { SystemName } from '../systems/system.js';
import { FIGURE_NAMES, FIGURES, GROWING, type Figure } from './figures.js';
import { formatNumber, formatTable } from './format.js';
import { caption, headings } from './headings.js';
import type { Report } from './report.js';
import type { Summary } from './summary.js';

function cell(summary: Summary, figure: Figure, system: SystemName): string {
  const [middle, spread] = [summary[figure]?.[system], summary.spreads[figure]?.[system]];
  if (middle === undefined || !spread) return '';
  const [min, max] = [formatNumber(spread.min), formatNumber(spread.max)];
  return formatNumber(middle) + (min === max ? '' : ` (${min} to ${max})`);
}

function figureLines(summary: Summary, figure: Figure, systems: SystemName[]): string[][] {
  const splits = systems.map((system) => summary.splits[figure]?.[system] ?? {});
  const roles = new Set(splits.flatMap((split) => Object.keys(split)));
  return [
    [`  ${FIGURES[figure][1]}`, ...systems.map((system) => cell(summary, figure, system))],
    ...[...roles].map((role) => [
      `    ${role}`,
      ...splits.map((split) => (role in split ? formatNumber(split[role]!) : '')),
    ]),
  ];
}

export function describe(report: Report): string {
  const { systems } = report.settings;
  const [titles, tenthTitles] = [headings(report.sizes.full), headings(report.sizes.tenth)];
  const measured = FIGURE_NAMES.filter((figure) => report[figure]);
  const rows = [...Map.groupBy(measured, (figure) => FIGURES[figure][0])].flatMap(
    ([row, figures]) => [
      [titles[row], ...systems.filter((system) => report[figures[0]!]?.[system] !== undefined)],
      ...figures.flatMap((figure) => figureLines(report, figure, systems)),
      [],
    ],
  );
  const tenths = GROWING.filter((figure) => report.tenth[figure]).map((figure) => [
    `  ${tenthTitles[FIGURES[figure][0]]}: ${FIGURES[figure][1]}`,
    cell(report.tenth, figure, 'hexmoot'),
  ]);
  const targets = report.targets.map(({ target, measured, needs, bound, met }) => [
    `  ${met ? 'met' : 'MISSED'}`,
    target,
    formatNumber(measured),
    `needs ${needs} ${formatNumber(bound)}`,
  ]);
  const section = (title: string, lines: string[][]) =>
    lines.length > 0 ? [title, formatTable(lines), ''] : [];
  return [
    formatTable(rows),
    ...section(titles.growth, tenths),
    ...section('Targets', targets),
    caption(report),
    Object.entries(report.versions)
      .map((pair) => pair.join(' '))
      .join(', '),
  ].join('\n');
}
