import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { WorkRule } from '@/api/protocol';
import { WorkPicture } from '@/game/art/scenarioPictures';
import { CornerPlaque, DESERT_PLAQUE, STRAIT_PLAQUE } from '@/game/art/scenarioPieces';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { rulesOf } from '@/game/scenarioPanels/standing';
import { needText, workName } from '@/game/words/scenarios';
import { Icon } from '@/ui/Picture';
import { Display } from '../pictures/Display';
import { Built, CORNERS, On, Sketch, type Rows } from '../pictures/Sketch';
import styles from './greatWorks.module.css';
import { shipsStep } from './ships';
import { islandPointsText, type Lesson } from './step';

const MARKED: Rows = [
  ['desert', ['wood', 9], 'sea', ['stone', 5]],
  [['wool', 6], ['grain', 10], 'sea'],
];

function WorkList({ works, aside }: { works: WorkRule[]; aside: (rule: WorkRule) => ReactNode }) {
  return (
    <dl className={styles.works}>
      {works.map((rule) => (
        <div key={rule.work}>
          <dt>
            <WorkPicture work={rule.work} size={26} /> {workName(rule.work)}
          </dt>
          <dd>{aside(rule)}</dd>
        </div>
      ))}
    </dl>
  );
}

export const greatWorks: Lesson = ({ rules }) => {
  const scenario = rulesOf(rules, 'great_works');
  if (!scenario) return [];
  const { works, stages } = scenario;
  const { points_to_win: target } = rules;
  return [
    {
      title: t`Claim a Work`,
      text: [
        t`Meet the need of a Work that is still free, and claim it by giving up a Ship from your stock. You get only one.`,
      ],
      picture: (
        <Display>
          {works.map(({ work }) => (
            <WorkPicture key={work} work={work} size="2.4em" />
          ))}
        </Display>
      ),
      details: <WorkList works={works} aside={({ need }) => needText(need)} />,
    },
    {
      title: t`Build it in stages`,
      text: [
        t`Finish all ${stages} stages, and you win at once. With ${target} points you win only if you have more stages than every rival.`,
      ],
      picture: (
        <Display>
          <WorkPicture work="beacon" size="4.5em" />
          {Array.from({ length: stages }, (_, stage) => (
            <Icon key={stage} name={stage < stages - 1 ? 'hammer' : 'trophy'} size="1.6em" />
          ))}
        </Display>
      ),
      details: (
        <WorkList works={works} aside={({ cost }) => <SupplyChips bundle={cost} spread />} />
      ),
    },
    {
      title: t`Race to the marked corners`,
      text: [
        t`Some Works need a building on one, and nobody may start there. There is no Pirate.`,
        islandPointsText(rules),
      ],
      picture: (
        <Sketch rows={MARKED}>
          <On corner={CORNERS[1]}>
            <CornerPlaque {...DESERT_PLAQUE} />
          </On>
          <On corner={CORNERS[4]}>
            <CornerPlaque {...STRAIT_PLAQUE} />
          </On>
          <Built trail={['1,1,W']} camp={['0,2,N']} />
        </Sketch>
      ),
    },
    shipsStep(rules),
  ];
};
