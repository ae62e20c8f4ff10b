import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Colour, WeaversRules } from '@/api/protocol';
import { paintOf } from '@/game/art/palette';
import {
  FleetPicture,
  FortPicture,
  GiftPicture,
  WarshipPicture,
} from '@/game/art/scenarioPictures';
import * as drawn from '@/game/art/scenarioPieces';
import { TerrainPicture } from '@/game/board/TerrainPicture';
import { terrainName } from '@/game/words/words';
import { Picture } from '@/ui/Picture';
import { islandPointsIn } from './marksInPlay';
import type { LegendEntry } from './siegeLegend';
import type { Table } from './table';

const SIZE = 38;

/** A drawing of the board that reaches so far from the origin. */
const framed = (reach: number, drawing: ReactNode) => (
  <Picture viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`} size={SIZE}>
    {drawing}
  </Picture>
);

const plaque = (look: drawn.Plaque) => framed(34, <drawn.CornerPlaque {...look} />);

const groundEntry = (terrain: 'mist' | 'barren', text: string): LegendEntry => ({
  key: terrain,
  picture: <TerrainPicture terrain={terrain} size={SIZE} />,
  term: terrainName(terrain),
  text,
});

const islandEntry = (points: number): LegendEntry => ({
  key: 'island',
  picture: framed(46, <drawn.IslandFlag points={points} />),
  term: t`Island points`,
  text: t`Your first Camp on the land by this flag earns ${plural(points, { one: '# point', other: '# points' })}. Its pins show who has built there, and it is struck out once you have.`,
});

const giftEntries = (points: number): LegendEntry[] => [
  {
    key: 'point gift',
    picture: <GiftPicture kind="point" size={SIZE} />,
    term: t`Gift of points`,
    text: t`The first Ship on its dotted edge earns ${plural(points, { one: '# point', other: '# points' })}.`,
  },
  {
    key: 'card gift',
    picture: <GiftPicture kind="card" size={SIZE} />,
    term: t`Gift of a card`,
    text: t`The first Ship on its dotted edge draws a Development Card.`,
  },
  {
    key: 'harbor gift',
    picture: <GiftPicture kind={{ harbor: 'any' }} size={SIZE} />,
    term: t`Gift of a harbor`,
    text: t`The first Ship on its dotted edge takes the harbor, to place at one of its owner’s buildings.`,
  },
];

const villageEntry = ({ village_bolts }: WeaversRules): LegendEntry => ({
  key: 'village',
  picture: framed(49, <drawn.VillageSign number={9} bolts={village_bolts} />),
  term: t`Village`,
  text: t`Shows its number, and under it the bolts that it has left. Its pins show whose Ships are linked to it.`,
});

const workEntries = (): LegendEntry[] => [
  {
    key: 'desert corner',
    picture: plaque(drawn.DESERT_PLAQUE),
    term: t`Desert corner`,
    text: t`A building here lets you claim the Rampart.`,
  },
  {
    key: 'strait corner',
    picture: plaque(drawn.STRAIT_PLAQUE),
    term: t`Strait corner`,
    text: t`A building here lets you claim the Causeway.`,
  },
];

const seaFortsEntries = (colour: Colour): LegendEntry[] => [
  {
    key: 'lane',
    picture: framed(
      42,
      <g transform="rotate(-35)">
        <drawn.LaneEdge paint={paintOf(colour)} />
      </g>,
    ),
    term: t`Lane`,
    text: t`The only way for the Ships of its colour, from their Camp to their Fort.`,
  },
  {
    key: 'landing',
    picture: plaque(drawn.landingPlaque(paintOf(colour))),
    term: t`Landing`,
    text: t`Its owner’s only site on the islets, once a Ship touches it.`,
  },
  {
    key: 'fort',
    picture: <FortPicture colour={colour} size={SIZE} />,
    term: t`Fort`,
    text: t`Its flag shows who must take it, and its shield the strength that it has left.`,
  },
  {
    key: 'warship',
    picture: <WarshipPicture colour={colour} size={SIZE} />,
    term: t`Warship`,
    text: t`A Ship that a Knight has armed. It counts against the fleet and in a battle.`,
  },
  {
    key: 'fleet',
    picture: <FleetPicture size={SIZE} />,
    term: t`Fleet`,
    text: t`After each roll it follows the arrows for as many hexes as the lower die, and attacks the buildings where it stops.`,
  },
];

function entriesOfScenario({ rules: { scenario }, mine }: Shown): LegendEntry[] {
  switch (scenario?.name) {
    case 'gifts':
      return giftEntries(scenario.points);
    case 'weavers':
      return [villageEntry(scenario)];
    case 'great_works':
      return workEntries();
    case 'sea_forts':
      return seaFortsEntries(mine?.colour ?? 'red');
    case undefined:
      return [];
  }
}

type Shown = Pick<Table, 'board' | 'rules' | 'mine'>;

/** What each mark of this board is. */
export function scenarioLegend(table: Shown): LegendEntry[] {
  const { board } = table;
  const points = islandPointsIn(table);
  const grounds = [
    groundEntry(
      'mist',
      t`A Trail or Ship whose end touches it reveals it, and takes a supply from the land found.`,
    ),
    groundEntry('barren', t`Yields nothing. The Warden cannot go there.`),
  ];
  return [
    ...grounds.filter(({ key }) => board.hexes.some(({ terrain }) => terrain === key)),
    ...(points > 0 ? [islandEntry(points)] : []),
    ...entriesOfScenario(table),
  ];
}
