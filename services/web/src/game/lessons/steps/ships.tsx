import { t } from '@lingui/core/macro';
import type { Ruleset } from '@/api/protocol';
import { describeBundle } from '@/game/cards/bundle';
import { Built, CORNERS, EDGES, Sketch, type Rows } from '../pictures/Sketch';
import type { Step } from './step';

export const OPEN_WATER: Rows = [
  [['wood', 9], 'sea', 'sea', ['gold', 5]],
  [['wool', 6], 'sea', 'sea'],
];

export const ISLET: Rows = [
  [['wood', 9], 'sea', 'sea', 'sea'],
  [['wool', 6], 'sea', 'barren'],
];

/** It ends the lesson of a scenario, for those who have yet to play at sea. */
export const shipsStep = ({ pieces }: Ruleset): Step => ({
  title: t`Ships, in short`,
  text: [
    t`A Ship costs ${{ supplies: describeBundle(pieces.ship.cost) }}. It is a Trail for water, and the two join only at your buildings. Once a turn you may move the Ship at an open end.`,
  ],
  picture: (
    <Sketch rows={OPEN_WATER}>
      <Built trail={[EDGES[0]]} camp={[CORNERS[1]]} ship={EDGES.slice(1, 4)} />
    </Sketch>
  ),
});
