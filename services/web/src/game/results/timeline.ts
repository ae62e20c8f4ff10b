// A match as lines over time: for each seat, a value at the end of setup and of each turn.
import type { ScenarioEvent, Seat, SeatView, SeenEvent, SeenStep } from '@/api/protocol';
import type { Rules } from '@/api/sockets/olderServer';
import { total } from '@/game/cards/bundle';
import { rulesOf } from '@/game/scenarioPanels/standing';
import { withoutUndone } from '@/game/table/undone';
import { boltPoints, boonPoints, cardPoints, laurelPoints, peddlerPoints } from './points';
import { yieldsIn } from './statistics';
import { bankGainsIn } from './steps';

export type Gain = [seat: Seat, amount: number];

export const finalPoints = ({ hand, standing }: SeatView) => hand?.total_points ?? standing.points;

export function runningTotals(
  steps: SeenStep[],
  seats: number,
  gainsIn: (step: SeenStep) => Gain[],
) {
  const totals = Array<number>(seats).fill(0);
  const turns: number[][] = [];
  for (const step of withoutUndone(steps)) {
    for (const [seat, amount] of gainsIn(step)) totals[seat] = (totals[seat] ?? 0) + amount;
    if (step.events.some(({ type }) => type === 'turn_began')) turns.push([...totals]);
  }
  turns.push(totals);
  return totals.map((_, seat) => turns.map((turn) => turn[seat] ?? 0));
}

export function yieldByTurn(steps: SeenStep[], seats: number) {
  const bankGains = bankGainsIn(steps);
  return runningTotals(steps, seats, (step) =>
    yieldsIn(step, bankGains).map(({ seat, supplies }) => [seat, total(supplies)]),
  );
}

/** Several lines as one. */
export const summed = (lines: number[][]) =>
  (lines[0] ?? []).map((_, turn) => lines.reduce((sum, line) => sum + (line[turn] ?? 0), 0));

/** Passes something that only one seat can hold to a new holder, with its points. */
type Pass = (prize: string, holder: Seat | null, points: number) => Gain[];

const upgradePoints = ({ pieces }: Rules) => pieces.stronghold.points - pieces.camp.points;

function pointsOfMove({ seat, move }: SeenStep, rules: Rules, pass: Pass): Gain[] {
  switch (move.type) {
    case 'camp':
      return [[seat, rules.pieces.camp.points]];
    case 'stronghold':
      return [[seat, upgradePoints(rules)]];
    case 'play':
      return [[seat, cardPoints(move.card, rules)]];
    case 'boon':
      return move.boon === 'hire_the_peddler' ? pass('peddler', seat, peddlerPoints(rules)) : [];
    default:
      return [];
  }
}

/** Adds to a seat's bolts, which make a point only with others. */
type AddBolts = (seat: Seat, count: number) => Gain;

function pointsInScenario(event: ScenarioEvent, rules: Rules, addBolts: AddBolts): Gain[] {
  switch (event.kind) {
    case 'gift_taken':
      return event.gift.kind === 'point'
        ? [[event.seat, rulesOf(rules, 'gifts')?.points ?? 0]]
        : [];
    case 'village_linked':
      return [addBolts(event.seat, event.bolts)];
    case 'bolt_paid':
      return [addBolts(event.seat, 1)];
    case 'bolt_stolen':
      return [addBolts(event.victim, -1), addBolts(event.thief, 1)];
    case 'battle_fought':
      return event.strength === 0 ? [[event.seat, rules.pieces.camp.points]] : [];
    default:
      return [];
  }
}

function pointsOfEvent(event: SeenEvent, rules: Rules, pass: Pass): Gain[] {
  switch (event.type) {
    case 'island_settled':
      return [[event.seat, event.points]];
    case 'upgraded':
      return [[event.seat, upgradePoints(rules)]];
    case 'boon_drawn':
      return event.boon ? [[event.seat, boonPoints(event.boon, rules)]] : [];
    case 'award_changed': {
      const points = rules.awards.find(({ award }) => award === event.award)?.points ?? 0;
      return pass(event.award, event.holder, points);
    }
    case 'siege':
      if (event.kind === 'laurel_won') return [[event.seat, laurelPoints(rules)]];
      if (event.kind === 'sacked') return [[event.seat, -upgradePoints(rules)]];
      if (event.kind !== 'capital_changed') return [];
      return pass(event.track, event.holder, rules.siege?.capital_points ?? 0);
    default:
      return [];
  }
}

/** Points as the table saw them, and at the very end with the hidden cards. */
export function pointsByTurn(steps: SeenStep[], seats: SeatView[], rules: Rules): number[][] {
  const holders = new Map<string, Seat | null>();
  const pass: Pass = (prize, holder, points) => {
    const loser = holders.get(prize) ?? null;
    holders.set(prize, holder);
    const gains: Gain[] = loser === null ? [] : [[loser, -points]];
    return holder === null ? gains : [...gains, [holder, points]];
  };

  const bolts = new Map<Seat, number>();
  const addBolts: AddBolts = (seat, count) => {
    const before = bolts.get(seat) ?? 0;
    bolts.set(seat, before + count);
    return [seat, boltPoints(before + count, rules) - boltPoints(before, rules)];
  };

  const lines = runningTotals(steps, seats.length, (step) => [
    ...pointsOfMove(step, rules, pass),
    ...step.events.flatMap((event) =>
      event.type === 'scenario'
        ? pointsInScenario(event, rules, addBolts)
        : pointsOfEvent(event, rules, pass),
    ),
    ...(step.move.type === 'forfeit' && holders.get('peddler') === step.seat
      ? pass('peddler', null, peddlerPoints(rules))
      : []),
  ]);
  // In Sea Forts a Camp stands before the first move.
  const atStart = rulesOf(rules, 'sea_forts') ? rules.pieces.camp.points : 0;
  return seats.map((view, seat) => [
    ...(lines[seat] ?? []).slice(0, -1).map((points) => atStart + points),
    finalPoints(view),
  ]);
}

/** From 0 to at least `highest`, in at most five round steps. */
export function ticksUpTo(highest: number): number[] {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(1, highest / 5)));
  const step = magnitude * ([1, 2, 5].find((each) => each * magnitude * 5 >= highest) ?? 10);
  return Array.from(
    { length: Math.max(1, Math.ceil(highest / step)) + 1 },
    (_, index) => index * step,
  );
}

/** The same, but reaching as far below 0 as above it once any value is negative. */
export function ticksFor(values: number[]): number[] {
  const reach = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  if (values.every((value) => value >= 0)) return ticksUpTo(reach);
  const step = ticksUpTo(2 * reach)[1] ?? 1;
  const count = Math.ceil(reach / step);
  return Array.from({ length: 2 * count + 1 }, (_, index) => (index - count) * step);
}

/** For each marker, the first column in which it is at least `gap` from the others. */
export function columnsFor(heights: number[], gap: number): number[] {
  const columns: number[] = [];
  for (const height of heights) {
    const near = columns.filter((_, other) => Math.abs((heights[other] ?? 0) - height) < gap);
    columns.push([...heights.keys()].find((column) => !near.includes(column)) ?? 0);
  }
  return columns;
}
