// The lessons on who sits at the table.
import { plural, t } from '@lingui/core/macro';
import type { ExtraTurns, Hex } from '@/api/protocol';
import { boardArt } from '@/game/art/boardArt';
import { ColourBadge, DiePicture, PiecePicture } from '@/game/art/pictures';
import { TeamPicture } from '@/game/art/scenarioPictures';
import { SupplyCard } from '@/game/cards/CardFace';
import { teamOf } from '@/game/scenarioPanels/standing';
import { Icon } from '@/ui/Picture';
import { BankPiles, Display } from '../pictures/Display';
import { IconPin, SeatRing } from '../pictures/SeatRing';
import { Built, CORNERS, On, Sketch, type Rows } from '../pictures/Sketch';
import { HIDDEN_PILES } from './banks';
import { goalText, type Lesson } from './step';

const INLAND: Rows = [
  [
    ['wood', 9],
    ['grain', 4],
    ['stone', 8],
    ['clay', 11],
  ],
  [
    ['wool', 6],
    ['clay', 3],
    ['wood', 10],
  ],
];

/** Blue's Camp touches the hex of the 8, and nobody's that of the 3. */
function WardenOn({ hex }: { hex: Hex }) {
  return (
    <Sketch rows={INLAND}>
      <Built camp={[CORNERS[1]]} />
      <Built colour="blue" camp={[CORNERS[5]]} />
      <On hex={hex} x={-40} y={-20}>
        <boardArt.Warden />
      </On>
    </Sketch>
  );
}

export const teams: Lesson = ({ rules }) => [
  {
    title: t`Win together`,
    text: [
      t`Two teams sit alternately, and partners add their points up.`,
      rules.teams ? goalText(rules) : t`The larger the teams, the higher their target.`,
    ],
    picture: (
      <Display>
        <SeatRing
          seats={rules.seats}
          pinOf={(seat) => <TeamPicture team={teamOf(seat)} size={26} />}
        />
      </Display>
    ),
  },
  {
    title: t`Help each other`,
    text: [
      t`You see your partners’ hands, and have a chat of your own.`,
      rules.teams
        ? plural(
            { shares: rules.teams.shares_per_turn },
            {
              one: 'After your roll you may give them # supply, in view of all.',
              other: 'After your roll you may give them up to # supplies, in view of all.',
            },
          )
        : t`After your roll you may give them a few supplies, in view of all.`,
    ],
    picture: (
      <Display>
        <ColourBadge colour="red" size="2em" />
        <SupplyCard supply="grain" />
        <SupplyCard supply="stone" />
        <Icon name="arrowRight" size="1.4em" />
        <ColourBadge colour="orange" size="2em" />
      </Display>
    ),
  },
  {
    title: t`Leave each other room`,
    text: [
      t`You never steal from a partner, but the Warden still stops their hex, and their pieces block yours. Harbors and awards belong to one player.`,
    ],
    picture: <WardenOn hex={[2, 0]} />,
  },
];

export const duel: Lesson = ({ rules, limits }) => {
  const { discard_above: limit, spared_below: points, rolls_per_cycle: rolls = 0 } = rules;
  return [
    {
      title: t`One against one`,
      text: [
        goalText(rules),
        t`The clock is fast: ${{ seconds: limits.turn_ms[0] / 1000 }} seconds a turn. The Duel has a rating of its own.`,
      ],
      picture: (
        <Display>
          <PiecePicture piece="stronghold" colour="red" size="4.4em" />
          <Icon name="clock" size="2em" />
          <PiecePicture piece="stronghold" colour="blue" size="4.4em" />
        </Display>
      ),
    },
    {
      title: t`Less luck`,
      text: [
        t`The dice are balanced: they come from a deck of all outcomes, shuffled afresh after every ${rolls} rolls. A 7 halves only a hand of more than ${limit}.`,
      ],
      picture: (
        <Display>
          <DiePicture face={3} size="3.4em" />
          <DiePicture face={4} size="3.4em" />
        </Display>
      ),
    },
    {
      title: t`A friendly Warden`,
      text: [
        plural(points, {
          one: 'The Warden spares a player with fewer than # point.',
          other: 'The Warden spares a player with fewer than # points.',
        }),
        t`Hidden points do not count for that.`,
      ],
      picture: <WardenOn hex={[1, 1]} />,
    },
    {
      title: t`Only the bank trades`,
      text: [
        t`There is no trade between players, so harbors matter more. The bank is hidden: you see only which supplies have run out.`,
      ],
      picture: HIDDEN_PILES,
    },
  ];
};

/** How far on the paired seat is, at a table of this size. */
const PAIRED_SEAT = 4;

function extraTurnsText(extraTurns: ExtraTurns): string {
  if (extraTurns === 'special_build')
    return t`Raise your flag at any time, and you may build as soon as the turn in play ends.`;
  if (extraTurns === 'none')
    return t`This room has no extra turns, so spend what you can in your own.`;
  return t`After each turn, the player across the table takes a turn with no roll.`;
}

export const eightSeats: Lesson = ({ rules }) => {
  const { seats, bank, extra_turns: extraTurns, discard_above: limit } = rules;
  const pinOf = (seat: number) => {
    if (seat === 0) return <IconPin name="dice" />;
    if (extraTurns === 'special_build') return seat % 3 === 2 && <IconPin name="flag" />;
    return extraTurns !== 'none' && seat === PAIRED_SEAT && <IconPin name="hammer" />;
  };
  return [
    {
      title: t`A crowded table`,
      text: [
        t`The island is larger, and Pink and Black join in. Each colour has a mark of its own, on every piece.`,
        goalText(rules),
      ],
      picture: (
        <Display>
          <SeatRing seats={seats} />
        </Display>
      ),
    },
    {
      title: t`More of everything`,
      text: [t`The bank has ${{ count: bank[0] }} of each supply.`],
      picture: <BankPiles piles={bank} />,
    },
    {
      title: t`Spend between your turns`,
      text: [
        t`The wait is long, and a 7 halves any hand of more than ${limit}.`,
        extraTurnsText(extraTurns),
      ],
      picture: (
        <Display>
          <SeatRing seats={seats} pinOf={pinOf} />
        </Display>
      ),
    },
  ];
};
