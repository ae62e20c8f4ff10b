// The scenarios that are about where one sails.
import { t } from '@lingui/core/macro';
import type { GiftKind } from '@/api/protocol';
import { GiftSign } from '@/game/art/GiftSign';
import { SupplyPicture } from '@/game/art/pictures';
import { GiftPicture } from '@/game/art/scenarioPictures';
import { GiftEdge } from '@/game/art/scenarioPieces';
import { pointCount } from '@/game/words/counts';
import { Display } from '../pictures/Display';
import { Built, CORNERS, EDGES, Gain, On, Sketch, type Rows } from '../pictures/Sketch';
import { ISLET, OPEN_WATER, shipsStep } from './ships';
import { goalText, islandPointsText, type Lesson } from './step';

function NewCamp({ at, points }: { at: string; points: number }) {
  return (
    <>
      <Built camp={[at]} />
      {points > 0 && (
        <On corner={at} y={78}>
          <Gain count={points} />
        </On>
      )}
    </>
  );
}

export const mist: Lesson = ({ rules }) => {
  const rowsWith = (found: Rows[1][number]): Rows => [
    [['wood', 9], 'sea', 'sea', 'mist'],
    [['wool', 6], 'sea', found],
  ];
  const line = (ships: number) => <Built camp={[CORNERS[1]]} ship={EDGES.slice(1, 1 + ships)} />;
  return [
    {
      title: t`Mist lies beyond your home`,
      text: [
        t`Nobody knows what it hides: each hex is drawn only when it is found. The Warden and the Pirate cannot enter it.`,
      ],
      picture: <Sketch rows={rowsWith('mist')}>{line(2)}</Sketch>,
    },
    {
      title: t`Touch it to reveal it`,
      text: [
        t`When an end of your Ship or Trail touches mist, that hex is revealed. If it is land you take one of its supply, or any supply for Gold.`,
      ],
      picture: (
        <Sketch rows={rowsWith(['clay', 8])}>
          {line(3)}
          <On hex={[2, 0]} y={-30}>
            <Gain count={1}>
              <SupplyPicture supply="clay" size={48} />
            </Gain>
          </On>
        </Sketch>
      ),
    },
    {
      title: t`Settle what you find`,
      text: [t`Revealed land yields like any other.`, islandPointsText(rules), goalText(rules)],
      picture: (
        <Sketch rows={rowsWith(['clay', 8])}>
          {line(3)}
          <NewCamp at={CORNERS[4]} points={rules.island_points} />
        </Sketch>
      ),
    },
    shipsStep(rules),
  ];
};

const TWO_ISLANDS: Rows = [
  [['wood', 9], 'sea', 'sea', ['stone', 5]],
  [['wool', 6], 'sea', ['grain', 10]],
];

export const archipelago: Lesson = ({ rules }) => [
  {
    title: t`Start where you like`,
    text: [t`There is no main island. Put your starting Camps on one island, or on two.`],
    picture: (
      <Sketch rows={TWO_ISLANDS}>
        <Built camp={[CORNERS[1], CORNERS[5]]} />
      </Sketch>
    ),
  },
  {
    title: t`Reach the other islands`,
    text: [
      islandPointsText(rules),
      t`It does not matter whether a rival was there first.`,
      goalText(rules),
    ],
    picture: (
      <Sketch rows={TWO_ISLANDS}>
        <Built colour="blue" camp={[CORNERS[6]]} />
        <Built camp={[CORNERS[1]]} ship={EDGES.slice(1, 4)} />
        <NewCamp at={CORNERS[4]} points={rules.island_points} />
      </Sketch>
    ),
  },
  shipsStep(rules),
];

const BELT: Rows = [
  [['wood', 9], 'desert', ['grain', 10], ['gold', 5]],
  [['wool', 6], 'desert', ['stone', 8]],
];

export const dunes: Lesson = ({ rules }) => [
  {
    title: t`A belt of desert`,
    text: [
      t`It cuts a strip of rich land off the island. No starting Camp may touch the strip, or an islet.`,
    ],
    picture: (
      <Sketch rows={BELT}>
        <Built camp={[CORNERS[0]]} trail={[EDGES[0]]} />
      </Sketch>
    ),
  },
  {
    title: t`Cross it`,
    text: [
      t`The strip counts as an island of its own, whether you come by Trail or by Ship.`,
      islandPointsText(rules),
    ],
    picture: (
      <Sketch rows={BELT}>
        <Built camp={[CORNERS[0]]} trail={EDGES.slice(0, 4)} />
        <NewCamp at={CORNERS[4]} points={rules.island_points} />
      </Sketch>
    ),
  },
  {
    title: t`Sail on to the islets`,
    text: [t`Each of them counts as another island.`, goalText(rules)],
    picture: (
      <Sketch rows={OPEN_WATER}>
        <Built camp={[CORNERS[1]]} ship={EDGES.slice(1, 5)} />
        <NewCamp at={CORNERS[5]} points={rules.island_points} />
      </Sketch>
    ),
  },
  shipsStep(rules),
];

function LyingGift({ edge, kind }: { edge: string; kind: GiftKind }) {
  return (
    <>
      <On edge={edge} along>
        <GiftEdge />
      </On>
      <On edge={edge} x={edge.endsWith('NW') ? -22 : 22} y={-48}>
        <GiftSign kind={kind} />
      </On>
    </>
  );
}

export const gifts: Lesson = ({ rules }) => {
  const points = rules.scenario?.name === 'gifts' ? rules.scenario.points : 0;
  return [
    {
      title: t`Gifts lie around the islets`,
      text: [
        t`Build or move a Ship onto a gift’s edge, and the gift is yours. No Camp or Trail goes on an islet.`,
      ],
      picture: (
        <Sketch rows={ISLET}>
          <LyingGift edge={EDGES[4]} kind="point" />
          <LyingGift edge={EDGES[5]} kind="card" />
          <Built camp={[CORNERS[1]]} ship={EDGES.slice(1, 4)} />
        </Sketch>
      ),
    },
    {
      title: t`Points, cards and harbors`,
      text: [
        t`A star is worth ${{ points: pointCount(points) }}, and stays yours when the Ship moves on. A card counts as bought in that turn.`,
        goalText(rules),
      ],
      picture: (
        <Display>
          <GiftPicture kind="point" size="3.6em" />
          <GiftPicture kind="card" size="3.6em" />
          <GiftPicture kind={{ harbor: 'wool' }} size="3.6em" />
        </Display>
      ),
    },
    {
      title: t`Bring a harbor home`,
      text: [
        t`Harbors come only as gifts. You place yours at once, on a free coast beside one of your buildings. If you have no such place, it waits.`,
      ],
      picture: (
        <Sketch rows={ISLET} harbors={[{ kind: 'wool', edge: EDGES[1] }]}>
          <Built camp={[CORNERS[1]]} />
        </Sketch>
      ),
    },
    shipsStep(rules),
  ];
};
