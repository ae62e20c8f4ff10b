// What each scenario asks of the players, and how it stands.
import { plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import type { GiftKind, Scenario } from '@/api/protocol';
import { PiecePicture } from '@/game/art/pictures';
import {
  BoltPicture,
  FortPicture,
  GiftPicture,
  MistPicture,
  VillagePicture,
  WarshipPicture,
} from '@/game/art/scenarioPictures';
import { cornerHexes, hexKey } from '@/game/board/geometry';
import type { SeatedPlayer, Table } from '@/game/table/table';
import { warshipCount } from '@/game/words/scenarios';
import { harborName } from '@/game/words/words';
import { eitherOf, listOf } from '@/ui/language/formats';
import { Icon } from '@/ui/Picture';
import { laneOf, rulesOf, stateOf } from './standing';

export interface Fact {
  picture: ReactElement;
  value: number | string;
  /** A word or two, under the value. */
  caption: string;
  /** Says all of it. */
  label: string;
  isUrgent?: boolean;
}

interface Summary {
  goal: string;
  facts?: Fact[];
  /** What concerns the viewer just now. */
  note?: string;
}

function mist({ board }: Table): Summary {
  const count = board.hexes.filter(({ terrain }) => terrain === 'mist').length;
  return {
    goal: t`Reveal the mist with Trails and Ships. Land that you find pays a supply at once.`,
    facts: [
      {
        picture: <MistPicture />,
        value: count,
        caption: t`in mist`,
        label: plural(count, { one: '# hex of mist left', other: '# hexes of mist left' }),
      },
    ],
  };
}

const archipelago = ({ rules: { island_points: points = 0 } }: Table): Summary => ({
  goal: t`Your first Camp on each island where you did not start earns ${plural(points, { one: '# point', other: '# points' })}.`,
});

const dunes = ({ rules: { island_points: points = 0 } }: Table): Summary => ({
  goal: t`Your first Camp beyond the deserts earns ${plural(points, { one: '# point', other: '# points' })}, and so does your first on each islet.`,
});

function gifts({ match, mine }: Table): Summary {
  const state = stateOf(match, 'gifts');
  const left = (is: (kind: GiftKind) => boolean) =>
    state?.left.filter(({ kind }) => is(kind)).length ?? 0;
  const points = left((kind) => kind === 'point');
  const cards = left((kind) => kind === 'card');
  const harbors = left((kind) => typeof kind === 'object');
  const waiting = (mine && state?.seats[mine.seat]?.waiting) ?? [];
  return {
    goal: t`Build or move a Ship onto a gift to take it.`,
    facts: [
      {
        picture: <GiftPicture kind="point" />,
        value: points,
        caption: plural(points, { one: 'point left', other: 'points left' }),
        label: plural(points, { one: '# gift of a point left', other: '# gifts of a point left' }),
      },
      {
        picture: <GiftPicture kind="card" />,
        value: cards,
        caption: plural(cards, { one: 'card left', other: 'cards left' }),
        label: plural(cards, { one: '# gift of a card left', other: '# gifts of a card left' }),
      },
      {
        picture: <Icon name="anchor" />,
        value: harbors,
        caption: plural(harbors, { one: 'harbor left', other: 'harbors left' }),
        label: plural(harbors, {
          one: '# gift of a harbor left',
          other: '# gifts of a harbor left',
        }),
      },
    ],
    note:
      waiting.length > 0 && match.legal.prompt?.kind !== 'harbor'
        ? t`Waiting for you to build on a free coast: ${{ harbors: listOf(waiting.map((kind) => harborName({ kind }))) }}.`
        : undefined,
  };
}

function weavers({ match, rules }: Table): Summary {
  const { villages = [], reserve = 0 } = stateOf(match, 'weavers') ?? {};
  const { bolts_per_point: bolts = 0, villages_least: least = 0 } = rulesOf(rules, 'weavers') ?? {};
  const count = villages.filter((village) => village.bolts > 0).length;
  return {
    goal: t`Sail to villages for cloth: ${bolts} bolts are a point. The match ends once fewer than ${least} villages have any.`,
    facts: [
      {
        picture: <VillagePicture />,
        value: count,
        caption: t`with cloth`,
        isUrgent: count <= least,
        label: plural(count, { one: '# village has cloth', other: '# villages have cloth' }),
      },
      {
        picture: <BoltPicture />,
        value: reserve,
        caption: t`in stock`,
        label: plural(reserve, { one: '# bolt in the stock', other: '# bolts in the stock' }),
      },
    ],
  };
}

function greatWorks({ match: { points_to_win: target }, rules }: Table): Summary {
  const stages = rulesOf(rules, 'great_works')?.stages ?? 0;
  return {
    goal: t`Win with all ${stages} stages of a Work, or with ${target} points and more stages than every rival.`,
  };
}

export const DIE_FACES = [1, 2, 3, 4, 5, 6];

/** The lower dice that would bring the fleet to a building of the player's. */
function fleetNote(
  { board: { scenario }, match }: Table,
  { camps, strongholds }: SeatedPlayer,
): string {
  const state = stateOf(match, 'sea_forts');
  if (scenario?.name !== 'sea_forts' || !state?.fleet) return t`The fleet has gone.`;
  const touched = [...camps, ...strongholds].flatMap(cornerHexes).map(hexKey);
  const reaching = DIE_FACES.filter((die) =>
    touched.includes(String(scenario.fleet[(state.fleet_step + die) % scenario.fleet.length])),
  );
  return reaching.length === 0
    ? t`The fleet cannot reach you on the next roll.`
    : t`The fleet reaches you if the lower die is ${{ dice: eitherOf(reaching.map(String)) }}.`;
}

function seaForts(table: Table): Summary {
  const { match, mine } = table;
  const target = match.points_to_win;
  const goal = t`Win with ${target} points and your Fort taken. A full lane lets you battle.`;
  const own = mine && stateOf(match, 'sea_forts')?.seats[mine.seat];
  if (!own) return { goal };
  const { strength, warships } = own;
  const [ships, length] = [mine.ships.length, laneOf(table, mine.seat)?.edges.length ?? 0];
  return {
    goal: strength > 0 ? goal : t`Your Fort is taken: ${target} points win.`,
    facts: [
      {
        picture: <PiecePicture piece="ship" colour={mine.colour} />,
        value: `${ships}/${length}`,
        caption: t`lane`,
        label: t`${ships} of ${length} Ships on your lane`,
      },
      {
        picture: <WarshipPicture colour={mine.colour} />,
        value: warships,
        caption: t`Warships`,
        label: warshipCount(warships),
      },
      {
        picture: <FortPicture colour={mine.colour} />,
        value: strength,
        caption: t`Fort`,
        label: fortLabel(strength),
      },
    ],
    note: fleetNote(table, mine),
  };
}

export const fortLabel = (strength: number) =>
  strength > 0 ? t`Fort of strength ${strength}` : t`Fort taken`;

export const SUMMARIES: Record<Scenario['name'], (table: Table) => Summary> = {
  mist,
  archipelago,
  dunes,
  gifts,
  weavers,
  great_works: greatWorks,
  sea_forts: seaForts,
};
