import type { Move, ScenarioEvent, Seat, SeenEvent, SeenStep, SiegeEvent } from '@/api/protocol';
import type { Rules } from '@/api/sockets/olderServer';
import { winnersOf } from '@/game/results/teams';
import type { Sound } from '@/game/sounds/sounds';

const MOVE_SOUNDS: Partial<Record<Move['type'], Sound>> = {
  trail: 'build',
  ship: 'build',
  move_ship: 'build',
  camp: 'build',
  stronghold: 'build',
  buy_card: 'card',
  knight: 'card',
  road_building: 'card',
  year_of_plenty: 'card',
  monopoly: 'card',
  discard: 'card',
  gold: 'card',
  bank_trade: 'trade',
  undo: 'card',
  play: 'card',
  boon: 'card',
  palisade: 'build',
  guard: 'build',
  move_guard: 'build',
  promote: 'guard',
  activate: 'guard',
  chase: 'guard',
  share: 'trade',
  claim: 'level',
  battle: 'dice',
};

function siegeSound(event: SiegeEvent, viewer: Seat | undefined): Sound | false {
  switch (event.kind) {
    case 'event_rolled':
      return event.face === 'horde' && event.steps_left > 0 && 'drum';
    case 'attacked':
      return 'horn';
    case 'sacked':
      return 'sack';
    case 'laurel_won':
      return event.seat === viewer && 'award';
    case 'capital_changed':
      return event.holder !== null && 'award';
    case 'level_bought':
      return 'level';
    case 'guard_retreated':
    case 'guard_deserted':
    case 'link_lifted':
      return event.seat === viewer ? 'loss' : 'build';
    case 'guard_recruited':
    case 'link_rebuilt':
    case 'numbers_swapped':
      return 'build';
    default:
      return false;
  }
}

function scenarioSound(event: ScenarioEvent, viewer: Seat | undefined): Sound | false {
  const isOwn = 'seat' in event && event.seat === viewer;
  switch (event.kind) {
    case 'revealed':
      return 'reveal';
    case 'gift_taken':
    case 'village_linked':
      return 'boon';
    case 'harbor_placed':
      return 'build';
    case 'bolt_paid':
    case 'fleet_repelled':
      return isOwn && 'gain';
    case 'bolt_stolen':
      return event.victim === viewer ? 'loss' : 'card';
    case 'stage_built':
      return 'stage';
    case 'warship_armed':
      return 'guard';
    case 'battle_fought':
      if (event.ships_lost > 0) return isOwn ? 'loss' : 'drum';
      return event.strength === 0 ? 'award' : 'sack';
    case 'fleet_left':
      return 'horn';
    // It does with every roll, and is heard only where it plunders.
    case 'fleet_sailed':
      return false;
  }
}

function eventSound(event: SeenEvent, viewer: Seat | undefined, rules: Rules): Sound | false {
  switch (event.type) {
    case 'rolled':
      return event.dice[0] + event.dice[1] === 7 && 'seven';
    case 'yielded':
    case 'harvested':
      return event.seat === viewer && 'gain';
    case 'stole':
    case 'boon_stolen':
      return event.victim === viewer ? 'loss' : 'card';
    case 'handed':
      return event.from === viewer ? 'loss' : 'card';
    case 'boon_drawn':
      return event.seat === viewer && 'boon';
    case 'boon_discarded':
    case 'card_drawn':
      return 'card';
    case 'upgraded':
      return 'build';
    case 'siege':
      return siegeSound(event, viewer);
    case 'scenario':
      return scenarioSound(event, viewer);
    case 'plundered':
      return event.seat === viewer ? 'loss' : 'drum';
    case 'surrendered':
      return event.seat === viewer && event.supplies.some(Boolean) && 'loss';
    case 'traded':
      return 'trade';
    case 'award_changed':
      return event.holder !== null && 'award';
    case 'island_settled':
      return 'award';
    case 'ended':
      return winnersOf(event.outcome, rules).some((seat) => seat === viewer) ? 'victory' : 'award';
    default:
      return false;
  }
}

/** Each sound once, however many of the steps call for it. */
export function soundsOf(steps: SeenStep[], viewer: Seat | undefined, rules: Rules): Sound[] {
  const sounds = steps.flatMap(({ move, events }) => [
    events.some(({ type }) => type === 'rolled') ? 'dice' : MOVE_SOUNDS[move.type],
    ...events.map((event) => eventSound(event, viewer, rules)),
  ]);
  return [...new Set(sounds)].filter((sound) => typeof sound === 'string');
}
