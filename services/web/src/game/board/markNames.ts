// Names the marks on a board as a player would say them aloud.
import { plural, t } from '@lingui/core/macro';
import type { Gift, Layout } from '@/api/protocol';
import { giftName } from '@/game/words/scenarios';
import { listOf } from '@/ui/language/formats';
import { cornerHexes, edgeCorners } from './geometry';
import type { MarkedIsland, MarkedLane, MarkedVillage, Marks, Owner } from './marks';
import type { Place } from './places';
import { cornerName, edgeName, hexName } from './siteNames';
import { tileAt } from './tiles';

/** So many hexes tell an island from the others. */
const NAMING_HEXES = 2;

const namesOf = (owners: Owner[]) => listOf(owners.map(({ owner }) => owner));

export function islandName({ hexes, points, settlers }: MarkedIsland): string {
  const lands = listOf(hexes.slice(0, NAMING_HEXES).map(hexName));
  const island = t`The land around ${lands}: ${plural(points, { one: '# point', other: '# points' })} for a first Camp`;
  return settlers.length > 0
    ? t`${island}, already earned by ${{ players: namesOf(settlers) }}`
    : island;
}

export const placedGiftName = (board: Layout, { kind, edge }: Gift) =>
  t`Gift on the ${{ place: edgeName(board, edge) }}: ${{ gift: giftName(kind) }}`;

export function villageName({ number, bolts, linked }: MarkedVillage): string {
  if (bolts === undefined) return t`Village ${number}`;
  const village = t`Village ${number} with ${plural(bolts, { one: '# bolt', other: '# bolts' })}`;
  return linked.length > 0 ? t`${village}, linked to ${{ players: namesOf(linked) }}` : village;
}

export const laneName = ({ owner, sailed, edges }: MarkedLane) =>
  t`${owner}’s lane, with Ships on ${{ count: sailed.length }} of its ${{ length: edges.length }} edges`;

export function fortName(board: Layout, { owner, fort, strength }: MarkedLane): string {
  const place = cornerName(board, fort);
  return strength === undefined
    ? t`${owner}’s Fort on the ${place}`
    : t`${owner}’s Fort of strength ${strength} on the ${place}`;
}

function cornerNameAmong(marks: Marks, corner: string, place: string): string {
  if (marks.desertCorners.includes(corner)) return t`${place}, marked for the Rampart`;
  if (marks.straitCorners.includes(corner)) return t`${place}, marked for the Causeway`;
  const owner = marks.lanes.find(({ landing }) => landing === corner)?.owner;
  return owner === undefined ? place : t`${place}, ${owner}’s landing`;
}

function edgeNameAmong(board: Layout, marks: Marks, edge: string, place: string): string {
  const gift = marks.gifts.find((each) => each.edge === edge);
  if (gift) return t`${place}, with a gift: ${{ gift: giftName(gift.kind) }}`;
  const ends = edgeCorners(edge);
  const number = marks.villages.find(({ at }) => ends.includes(at))?.number;
  if (number !== undefined) return t`${place}, at village ${number}`;
  const isAtMist = ends.flatMap(cornerHexes).some((hex) => tileAt(board, hex)?.terrain === 'mist');
  return isAtMist ? t`${place}, at the mist` : place;
}

/** Adds to the name of a place what building there would reach. */
export function withMarks(board: Layout, marks: Marks, { corner, edge }: Place, name: string) {
  if (corner) return cornerNameAmong(marks, corner, name);
  return edge ? edgeNameAmong(board, marks, edge, name) : name;
}
