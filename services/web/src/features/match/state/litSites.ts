// All the sites that are lit: those of a classic match, joined by those of Siege and of cards' targets.
import { t } from '@lingui/core/macro';
import type { Move } from '@/api/protocol';
import { buildInWords } from '@/game/advice/words';
import type { Place } from '@/game/board/places';
import { cornerName } from '@/game/board/siteNames';
import { namedWithMarks, siteAt } from '@/game/table/sites';
import type { Table } from '@/game/table/table';
import { pieceName } from '@/game/words/words';
import { boardChoices, isBuild, isUnasked, type BoardChoice } from './boardChoices';
import { GUARD_ORDERS, movesOfAction, placesOf } from './siegeMoves';
import { firstPlaceInWords, placesStronghold, siegeTerms } from './siegeTerms';
import type { Task, TaskOf } from './task';

/** One thing to do at a place: a move, or a task that goes on from there. */
interface Option {
  place: Place;
  move?: Move;
  next?: TaskOf<'aim'>;
}

function optionsOf(moves: Move[], task?: TaskOf<'aim'>): Option[] {
  return moves.flatMap((move): Option[] => {
    const [first, second] = placesOf(move);
    if (!first) return [];
    if (task?.first) return second && first.corner === task.first ? [{ place: second, move }] : [];
    return [
      second && task
        ? { place: first, next: { ...task, first: first.corner } }
        : { place: first, move },
    ];
  });
}

/** The words for each thing that can be done at a site: its moves, and then its task. */
export const optionNames = ({ moves, next }: Pick<BoardChoice, 'moves' | 'next'>, table: Table) => [
  ...moves.map((move) =>
    isBuild(move) ? pieceName(move.type) : (siegeTerms(move, table)?.name ?? ''),
  ),
  ...(next?.kind === 'aim' ? [firstPlaceInWords(next.action)] : []),
];

function withOptions(table: Table, known: BoardChoice[], options: Option[]): BoardChoice[] {
  const sites = new Map(known.map((site) => [site.id, site]));
  for (const option of options) {
    const site = siteAt(table, option.place);
    if (!site) continue;
    const before = sites.get(site.id);
    const moves = [...(before?.moves ?? []), ...(option.move ? [option.move] : [])];
    const next = option.next ?? before?.next;
    const [actions, place] = [optionNames({ moves, next }, table).join(' / '), site.label];
    sites.set(site.id, { ...site, label: t`${actions}: ${place}`, moves, next });
  }
  return [...sites.values()];
}

export function litSites(table: Table, task: Task | null): BoardChoice[] {
  const { board, match, mine } = table;
  const { legal } = match;
  const aimed = (aim: TaskOf<'aim'>) => optionsOf(movesOfAction(legal, aim.action), aim);

  const answers = legal.prompt?.choices.map(({ move }) => move) ?? [];
  if (answers[0]?.type === 'choose') return withOptions(table, [], optionsOf(answers));
  if (task?.kind === 'aim' && !legal.prompt) return withOptions(table, [], aimed(task));

  const classic = namedWithMarks(table, boardChoices(board, match, task));
  if (placesStronghold(table, mine?.seat))
    return classic.map((site) => ({
      ...site,
      label: buildInWords('stronghold', cornerName(board, site.id)),
    }));
  if (!match.siege || !isUnasked(match, task)) return classic;
  const onOffer = [...GUARD_ORDERS, 'palisade' as const].flatMap((action) =>
    aimed({ kind: 'aim', action }),
  );
  return withOptions(table, classic, onOffer);
}
