// Which cards a step moves, and between which places on the screen.
import type {
  Corner,
  ScenarioEvent,
  Seat,
  SeenEvent,
  SeenStep,
  Supply,
  Tile,
  Track,
} from '@/api/protocol';
import { cornerHexes, hexKey } from '@/game/board/geometry';
import { tileAt } from '@/game/board/tiles';
import { cardsIn, KINDS } from '@/game/cards/bundle';
import { scenarioEventsIn } from '@/game/results/steps';
import { rolledIn, yieldingHexes } from '@/game/table/recent';
import type { Table } from '@/game/table/table';

/** The `data-anchor` of something on the screen. */
export type Anchor = `hex ${string}` | `seat ${Seat}` | `hand ${Supply}` | 'bank' | 'board';

export interface Transfer {
  /** A Boon flies face down, and shows its track. */
  face: Supply | Track | 'hidden' | 'development' | 'bolt';
  from: Anchor;
  to: Anchor;
}

type Seen = Pick<Table, 'board' | 'match' | 'rules' | 'mine'>;

export const isSupply = (face: Transfer['face']): face is Supply =>
  KINDS.some((kind) => kind === face);

/** The viewer's own supplies live in their hand, and everybody else's in their row. */
const holder = ({ mine }: Seen, seat: Seat, face: Transfer['face']): Anchor =>
  seat === mine?.seat && isSupply(face) ? `hand ${face}` : `seat ${seat}`;

function pass(seen: Seen, faces: Transfer['face'][], from: Seat | 'bank', to: Seat | 'bank') {
  return faces.map<Transfer>((face) => ({
    face,
    from: from === 'bank' ? from : holder(seen, from, face),
    to: to === 'bank' ? to : holder(seen, to, face),
  }));
}

/** The hexes that pay a seat in a step, each as often as it pays. */
function sourcesOf({ board, match }: Seen, step: SeenStep, seat: Seat): Tile[] {
  const found = scenarioEventsIn(step, 'revealed').map(({ tile }) => tile);
  if (found.length > 0) return found;
  const { camps = [], strongholds = [] } = match.seats[seat] ?? {};
  const startingCamp = step.move.type === 'camp' && step.move.at;
  // In Siege, choices can come between a roll and its yield.
  const rolled = rolledIn(step) ?? (match.dice ? match.dice[0] + match.dice[1] : undefined);
  const hexes = startingCamp ? board.hexes : yieldingHexes(board, rolled, match.warden);
  const buildings = startingCamp ? [startingCamp] : [...camps, ...strongholds, ...strongholds];
  return buildings
    .flatMap(cornerHexes)
    .flatMap((place) => hexes.find((hex) => hexKey(hex) === hexKey(place)) ?? []);
}

/** Each card of a yield comes from a hex of its kind. */
function yieldTransfers(seen: Seen, step: SeenStep, seat: Seat, cards: Supply[]): Transfer[] {
  const { rules } = seen;
  const sources = sourcesOf(seen, step, seat);
  return cards.map((face) => {
    const supply = rules.siege?.tracks.find(({ good }) => good === face)?.supply ?? face;
    const index = sources.findIndex(({ terrain }) => terrain === supply);
    const [source] = index < 0 ? [] : sources.splice(index, 1);
    return { face, from: source ? `hex ${hexKey(source)}` : 'board', to: holder(seen, seat, face) };
  });
}

/** A village stands at a corner of its islet. */
function boltFrom({ board }: Seen, village: Corner, seat: Seat): Transfer {
  const islet = cornerHexes(village).find((hex) => tileAt(board, hex)?.terrain === 'barren');
  return { face: 'bolt', from: islet ? `hex ${hexKey(islet)}` : 'board', to: `seat ${seat}` };
}

function scenarioTransfers(seen: Seen, event: ScenarioEvent): Transfer[] {
  switch (event.kind) {
    case 'village_linked':
      return event.bolts > 0 ? [boltFrom(seen, event.at, event.seat)] : [];
    case 'bolt_paid':
      return [boltFrom(seen, event.at, event.seat)];
    case 'bolt_stolen':
      return pass(seen, ['bolt'], event.victim, event.thief);
    default:
      return [];
  }
}

function eventTransfers(seen: Seen, step: SeenStep, event: SeenEvent): Transfer[] {
  switch (event.type) {
    case 'yielded':
      return yieldTransfers(seen, step, event.seat, cardsIn(event.supplies));
    case 'stole':
      return pass(seen, [event.supply ?? 'hidden'], event.victim, event.thief);
    case 'bought':
    case 'card_drawn':
      return pass(seen, ['development'], 'bank', event.seat);
    case 'plundered': {
      const [fleet] = scenarioEventsIn(step, 'fleet_sailed');
      const from = holder(seen, event.seat, event.supply);
      return [{ face: event.supply, from, to: fleet ? `hex ${fleet.to.join()}` : 'bank' }];
    }
    case 'scenario':
      return scenarioTransfers(seen, event);
    case 'surrendered':
      return pass(seen, cardsIn(event.supplies), event.seat, step.seat);
    case 'harvested':
      return pass(seen, cardsIn(event.supplies), 'bank', event.seat);
    case 'handed': {
      const faces = event.supplies
        ? cardsIn(event.supplies)
        : Array<'hidden'>(event.count).fill('hidden');
      return pass(seen, faces, event.from, event.to);
    }
    case 'boon_drawn':
      return pass(seen, [event.track], 'bank', event.seat);
    case 'boon_discarded':
      return pass(seen, [event.track], event.seat, 'bank');
    case 'boon_stolen':
      return pass(seen, [event.track], event.victim, event.thief);
    case 'traded':
      return [
        ...pass(seen, cardsIn(event.gave), event.proposer, event.partner),
        ...pass(seen, cardsIn(event.got), event.partner, event.proposer),
      ];
    default:
      return [];
  }
}

function moveTransfers(seen: Seen, { move, seat }: SeenStep): Transfer[] {
  switch (move.type) {
    case 'discard':
      return pass(seen, cardsIn(move.supplies), seat, 'bank');
    case 'gold':
      return pass(seen, cardsIn(move.supplies), 'bank', seat);
    case 'share':
      return pass(seen, [move.supply], seat, move.to);
    case 'year_of_plenty':
      return pass(seen, move.take, 'bank', seat);
    case 'bank_trade':
      return [
        ...pass(seen, Array<Supply>(move.count).fill(move.give), seat, 'bank'),
        ...pass(seen, [move.get], 'bank', seat),
      ];
    default:
      return [];
  }
}

export const transfersOf = (seen: Seen, step: SeenStep): Transfer[] => [
  ...moveTransfers(seen, step),
  ...step.events.flatMap((event) => eventTransfers(seen, step, event)),
];
