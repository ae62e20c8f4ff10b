import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { paintOf } from '@/game/art/palette';
import { CardPicture, DiePicture } from '@/game/art/pictures';
import * as pieces from '@/game/art/scenarioPieces';
import { describeBundle } from '@/game/cards/bundle';
import { rulesOf } from '@/game/scenarioPanels/standing';
import { Built, CORNERS, EDGES, Gain, On, Sketch, type Rows } from '../pictures/Sketch';
import type { Lesson } from './step';

const ISLES: Rows = [
  [['wood', 9], 'sea', ['gold', 5], 'barren'],
  [['wool', 6], 'sea', 'sea'],
];

const LANE = EDGES.slice(1);
const [CAMP, LANDING, FORT] = [CORNERS[1], CORNERS[3], CORNERS[6]];

interface LaneProps {
  /** With the Warships. */
  ships: number;
  warships?: number;
  strength: number;
  children?: ReactNode;
}

function Lane({ ships, warships = 0, strength, children }: LaneProps) {
  const paint = paintOf('orange');
  return (
    <Sketch rows={ISLES}>
      {LANE.slice(ships).map((edge) => (
        <On key={edge} edge={edge} along>
          <pieces.LaneEdge paint={paint} />
        </On>
      ))}
      <On corner={LANDING}>
        <pieces.CornerPlaque {...pieces.landingPlaque(paint)} />
      </On>
      {LANE.slice(0, warships).map((edge) => (
        <On key={edge} edge={edge}>
          <g transform="scale(.8)">
            <pieces.Warship paint={paint} />
          </g>
        </On>
      ))}
      <Built ship={LANE.slice(warships, ships)} camp={strength > 0 ? [CAMP] : [CAMP, FORT]} />
      {strength > 0 && (
        <On corner={FORT}>
          <pieces.Fort paint={paint} />
          <g transform="translate(0 12)">
            <pieces.Strength strength={strength} />
          </g>
        </On>
      )}
      {children}
    </Sketch>
  );
}

export const seaForts: Lesson = ({ rules }) => {
  const scenario = rulesOf(rules, 'sea_forts');
  if (!scenario) return [];
  const { fort_strength: strength } = scenario;
  const [drawn, lost] = scenario.ships_lost;
  return [
    {
      title: t`Your lane leads to a Fort`,
      text: [
        t`Your Ships go only along your own lane, and never move. Each costs ${{ supplies: describeBundle(rules.pieces.ship.cost) }}. On the way you may build a Camp at your landing.`,
      ],
      picture: <Lane ships={1} strength={strength} />,
    },
    {
      title: t`Knights arm your Ships`,
      text: [
        t`A Knight turns one of your Ships into a Warship. There is no Warden, Longest Trail or Largest Army. On a 7 you steal from any rival.`,
      ],
      picture: (
        <Lane ships={3} warships={2} strength={strength}>
          <On hex={[1, 0]} x={-50} y={-95}>
            <CardPicture card="knight" size={100} />
          </On>
        </Lane>
      ),
    },
    {
      title: t`Beware of the fleet`,
      text: [
        t`It sails as many hexes as the lower die shows. If it stops at your building, count your Warships. Fewer than that die: you lose a supply, and one more for each Stronghold. More: you pick a supply.`,
      ],
      picture: (
        <Lane ships={3} warships={2} strength={strength}>
          <On hex={[1, 0]} y={-30}>
            <pieces.Fleet />
          </On>
          <On hex={[0, 0]} y={-70}>
            <Gain count={-1} />
          </On>
        </Lane>
      ),
    },
    {
      title: t`Give battle`,
      text: [
        t`With a full lane you may end your turn by rolling one die. If you have more Warships than it shows, the Fort weakens.`,
        plural(drawn, {
          one: `A tie costs you # Ship, and a defeat ${lost}.`,
          other: `A tie costs you # Ships, and a defeat ${lost}.`,
        }),
      ],
      picture: (
        <Lane ships={LANE.length} warships={4} strength={strength - 1}>
          <On hex={[2, 1]} x={-42} y={-5}>
            <DiePicture face={3} size={84} />
          </On>
        </Lane>
      ),
    },
    {
      title: t`Take the Fort to win`,
      text: [
        plural(strength, {
          one: 'After # battle won, it becomes your Camp.',
          other: 'After # battles won, it becomes your Camp.',
        }),
        t`You need both that and ${{ target: rules.points_to_win }} points.`,
      ],
      picture: <Lane ships={LANE.length} warships={4} strength={0} />,
    },
  ];
};
