import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { boardArt } from '@/game/art/boardArt';
import { DiePicture } from '@/game/art/pictures';
import { BoltPicture } from '@/game/art/scenarioPictures';
import { Jetty, VillageSign } from '@/game/art/scenarioPieces';
import { rulesOf } from '@/game/scenarioPanels/standing';
import { Built, CORNERS, EDGES, Gain, On, Sketch } from '../pictures/Sketch';
import { ISLET, shipsStep } from './ships';
import { goalText, type Lesson } from './step';

const BOLT = <BoltPicture size={48} />;

/** Orange's Ships lead to a village on the 8. */
function Linked({ bolts, children }: { bolts: number; children?: ReactNode }) {
  return (
    <Sketch rows={ISLET}>
      <On corner={CORNERS[4]}>
        <Jetty />
      </On>
      <On hex={[2, 1]}>
        <VillageSign number={8} bolts={bolts} />
      </On>
      <Built camp={[CORNERS[1]]} ship={EDGES.slice(1, 4)} />
      {children}
    </Sketch>
  );
}

export const weavers: Lesson = ({ rules }) => {
  const scenario = rulesOf(rules, 'weavers');
  if (!scenario) return [];
  const { village_bolts: bolts, bolts_per_point: perPoint, villages_least: least } = scenario;
  const gain = (
    <On hex={[1, 0]} y={-60}>
      <Gain count={1}>{BOLT}</Gain>
    </On>
  );
  return [
    {
      title: t`Link up with a village`,
      text: [
        t`You start with ${{ count: rules.starting_camps }} Camps. Lead a line of Ships from one to a village, and take one of its ${bolts} bolts of cloth. Those Ships then stay for good.`,
      ],
      picture: <Linked bolts={bolts - 1}>{gain}</Linked>,
    },
    {
      title: t`Cloth is worth points`,
      text: [
        t`When a village’s number is rolled, it pays a bolt to everybody who is linked to it.`,
        plural(perPoint, { one: 'Each bolt is a point.', other: 'Every # bolts are a point.' }),
        t`There is no Longest Trail.`,
      ],
      picture: (
        <Linked bolts={bolts - 2}>
          {gain}
          <On hex={[2, 0]} x={50} y={-80}>
            <DiePicture face={3} size={84} />
          </On>
          <On hex={[2, 0]} x={140} y={-80}>
            <DiePicture face={5} size={84} />
          </On>
        </Linked>
      ),
    },
    {
      title: t`The Pirate takes cloth`,
      text: [
        t`Only a player who is linked to a village may move the Pirate, and may take a bolt instead of a supply.`,
      ],
      picture: (
        <Linked bolts={bolts - 2}>
          <On hex={[2, 0]} y={-20}>
            <boardArt.Pirate />
          </On>
          <On hex={[1, 0]} y={-60}>
            <Gain count={-1}>{BOLT}</Gain>
          </On>
        </Linked>
      ),
    },
    {
      title: t`The cloth runs out`,
      text: [
        goalText(rules),
        t`The match also ends once fewer than ${least} villages have bolts left, and then the most points win.`,
      ],
      picture: <Linked bolts={0} />,
    },
    shipsStep(rules),
  ];
};
