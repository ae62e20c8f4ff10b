// What somebody who has never played needs to hear, each at the moment that it matters.
import { plural, t } from '@lingui/core/macro';
import type { Action, Phase } from '@/api/protocol';
import type { Rules } from '@/api/sockets/olderServer';
import type { ShownMatch } from '@/api/sockets/view';
import type { BoardKind } from '@/game/cards/boardKind';
import { total } from '@/game/cards/bundle';
import { TRACKS } from '@/game/siege/words';
import type { SeatedPlayer } from '@/game/table/table';
import { movesOf, whyClosed } from '../state/legal';
import { placesStronghold } from '../state/siegeTerms';
import { hasPlayerTrade } from '../trade/terms';

interface Moment extends BoardKind {
  match: ShownMatch;
  mine: SeatedPlayer;

  rules: Rules;
}

export interface Hint {
  id: string;
  applies: (moment: Moment) => boolean;
  text: (moment: Moment) => string;
}

const during =
  (phase: Phase) =>
  ({ match, mine }: Moment) =>
    match.phase === phase && match.awaited.includes(mine.seat);

const building = (moment: Moment) => during('main')(moment) && moment.match.turn_kind === 'full';

/** Otherwise a discard need not be for a 7, nor a pick for gold. */
const isClassic = ({ rules }: Moment) => !rules.siege && !rules.modules?.includes('own_cards');

const open = (action: Action) => (moment: Moment) =>
  building(moment) && !whyClosed(moment.match.legal, action);

/** Of those that apply, the first that has not been seen is shown. */
const HINTS: Hint[] = [
  {
    id: 'starting stronghold',
    applies: (moment) => during('setup_camp')(moment) && placesStronghold(moment, moment.mine.seat),
    text: () =>
      t`On Wood, Wool and Stone a Stronghold also yields Ink, Felt and Bronze: the Goods that buy levels.`,
  },
  {
    id: 'horde',
    applies: (moment) => building(moment) && moment.match.siege !== undefined,
    text: () =>
      t`Each Stronghold strengthens the Horde. Build a Guard and activate it before the attack, or yours may be sacked.`,
  },
  {
    id: 'levels',
    applies: (moment) =>
      moment.match.siege !== undefined && TRACKS.some((track) => open(track)(moment)),
    text: () =>
      t`You can buy a level: press Lore, Barter or Arms. Levels draw Boons, and later bring a power and a Capital.`,
  },
  {
    id: 'boons',
    applies: (moment) => building(moment) && Boolean(moment.mine.hand?.boons?.length),
    text: () => t`Press a Boon to read or play it. You may play any number, even one just drawn.`,
  },
  {
    id: 'ready guards',
    applies: (moment) => moment.match.siege !== undefined && open('move_guard')(moment),
    text: () =>
      t`A ready Guard may move, displace a weaker one or chase the Warden. It is then inactive, and defends nothing.`,
  },
  {
    id: 'camp',
    applies: during('setup_camp'),
    text: () =>
      t`A Camp collects from the hexes that it touches. More pips (the dots under a number) mean that it is rolled more often.`,
  },
  {
    id: 'second camp',
    applies: during('setup_camp'),
    text: () =>
      t`Aim to touch all five supplies. Wood and Clay help you spread; Grain and Stone help you grow.`,
  },
  {
    id: 'trail',
    applies: during('setup_trail'),
    text: () =>
      t`Trails lead to your next Camps, which must be two edges from any other. Point this one at free land.`,
  },
  {
    id: 'roll',
    // The page may roll at once, so it waits until the yield is on the table.
    applies: (moment) => building(moment) && !moment.rules.siege,
    text: ({ rules: { pieces } }) =>
      t`Whoever rolls, each hex with that number gives ${plural({ camp: pieces.camp.yields }, { one: 'a supply', other: '# supplies' })} to every Camp on its corners, and ${{ stronghold: pieces.stronghold.yields }} to a Stronghold.`,
  },
  {
    id: 'siege roll',
    applies: (moment) => building(moment) && Boolean(moment.rules.siege),
    text: () =>
      t`Whoever rolls, each hex with that number pays the buildings on its corners. The event die brings the Horde nearer, or may give Boons to those with levels.`,
  },
  {
    id: 'discard',
    applies: (moment) => during('discard')(moment) && isClassic(moment),
    text: ({ rules }) =>
      t`On a 7, all who hold more than ${{ limit: rules.discard_above }} supplies lose half. Spend a large hand before you end your turn.`,
  },
  {
    id: 'warden',
    applies: during('warden'),
    text: () =>
      t`The Warden stops a hex from yielding. Pick one with a gold ring to steal a supply from a rival there.`,
  },
  {
    id: 'pirate',
    applies: (moment) =>
      during('warden')(moment) && movesOf(moment.match.legal, 'pirate').length > 0,
    text: () =>
      t`You may move the Pirate instead: it robs a rival with a Ship beside it, and blocks Ships around its hex.`,
  },
  {
    id: 'gold',
    applies: (moment) => during('gold')(moment) && isClassic(moment) && !moment.scenario,
    text: ({ rules: { pieces } }) =>
      t`Gold yields whatever you like: ${plural({ camp: pieces.camp.yields }, { one: '# supply', other: '# supplies' })} for a Camp, and ${{ stronghold: pieces.stronghold.yields }} for a Stronghold.`,
  },
  {
    id: 'special build',
    applies: (moment) => during('main')(moment) && moment.match.turn_kind === 'special_build',
    text: () =>
      t`Between turns you may build and buy from your hand, but not trade or play a card.`,
  },
  {
    id: 'paired',
    applies: (moment) => during('main')(moment) && moment.match.turn_kind === 'paired',
    text: () => t`This extra turn has no roll and no trade with rivals. All else is as usual.`,
  },
  {
    id: 'goal',
    // A scenario and the teams have their goal beside the board.
    applies: (moment) => building(moment) && !moment.scenario && !moment.rules.teams,
    text: ({ match, rules: { pieces } }) =>
      t`First to ${{ target: match.points_to_win }} points wins: ${{ camp: pieces.camp.points }} for a Camp, ${{ stronghold: pieces.stronghold.points }} for a Stronghold. The buttons below show their costs, and lit sites show where you can build.`,
  },
  {
    id: 'trade',
    applies: (moment) =>
      building(moment) && moment.mine.standing.supply_count > 1 && hasPlayerTrade(moment.rules),
    text: ({ rules }) =>
      t`Short of a supply? Press Trade to swap with a rival, or give the bank ${{ rate: rules.bank_rate }} of a kind. A Camp at a harbor pays less.`,
  },
  {
    id: 'cards',
    applies: (moment) => building(moment) && total(moment.mine.hand?.cards ?? [0, 0, 0, 0, 0]) > 0,
    text: () =>
      t`Press a Development Card to read or play it: one a turn, from the turn after you bought it.`,
  },
  {
    id: 'ships',
    applies: (moment) =>
      Boolean(moment.atSea) &&
      !moment.scenario &&
      moment.rules.island_points !== 0 &&
      building(moment),
    text: () =>
      t`Ships are Trails over water, and start at your Camps. Your first Camp on each islet earns extra points.`,
  },
  {
    id: 'moving ships',
    applies: (moment) => building(moment) && movesOf(moment.match.legal, 'move_ship').length > 0,
    text: () => t`Once a turn you may move the Ship at the open end of a line, for free.`,
  },
  {
    id: 'awards',
    applies: (moment) =>
      building(moment) &&
      moment.mine.standing.trail_length >= 3 &&
      moment.rules.awards.some(({ award }) => award === 'longest_trail'),
    text: ({ rules }) => {
      const { least, points } = rules.awards.find(({ award }) => award === 'longest_trail') ?? {
        least: 0,
        points: 0,
      };
      return t`The longest unbroken Trail, from ${least} pieces, is worth ${plural(points, { one: '# point', other: '# points' })}. The Legend lists the other awards.`;
    },
  },
  {
    id: 'flag',
    applies: (moment) => building(moment) && moment.match.extra_turns === 'special_build',
    text: () =>
      t`At a table this large you need not wait: on a rival’s turn press “Raise flag”, and build once it ends.`,
  },
];

export const hintFor = (moment: Moment, seen: string[]) =>
  HINTS.find(({ id, applies }) => !seen.includes(id) && applies(moment));
