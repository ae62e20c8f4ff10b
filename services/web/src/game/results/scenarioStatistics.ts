// What each seat did with what its scenario or its team brought.
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Module, ScenarioEvent, Seat, SeenStep } from '@/api/protocol';
import { moversOf, scenarioEventsIn, type SeatsIn } from './steps';

interface Tally {
  label: MessageDescriptor;
  seatsIn: SeatsIn;
}

type SeatEvent = Extract<ScenarioEvent, { seat: Seat }>;

const counting =
  <Kind extends SeatEvent['kind']>(
    kind: Kind,
    times: (event: Extract<SeatEvent, { kind: Kind }>) => number | boolean = () => 1,
  ) =>
  (step: SeenStep) =>
    (scenarioEventsIn(step, kind) as unknown as Extract<SeatEvent, { kind: Kind }>[]).flatMap(
      (event) => Array<Seat>(Number(times(event))).fill((event as SeatEvent).seat),
    );

const boltsStolen = (side: 'thief' | 'victim') => (step: SeenStep) =>
  scenarioEventsIn(step, 'bolt_stolen').map((event) => event[side]);

const ISLANDS: Tally = {
  label: msg`New land settled`,
  seatsIn: ({ events }) =>
    events.flatMap((event) => (event.type === 'island_settled' ? [event.seat] : [])),
};

const SHIPS: Tally = { label: msg`Ships built`, seatsIn: moversOf('ship') };

export const TALLIES: Partial<Record<Module, Tally[]>> = {
  mist: [
    { label: msg`Hexes revealed`, seatsIn: counting('revealed') },
    { label: msg`Land found`, seatsIn: counting('revealed', ({ tile }) => tile.terrain !== 'sea') },
    {
      label: msg`Gold found`,
      seatsIn: counting('revealed', ({ tile }) => tile.terrain === 'gold'),
    },
    SHIPS,
  ],
  archipelago: [ISLANDS, SHIPS],
  dunes: [ISLANDS, SHIPS],
  gifts: [
    {
      label: msg`Gifts of a point`,
      seatsIn: counting('gift_taken', ({ gift }) => gift.kind === 'point'),
    },
    {
      label: msg`Gifts of a card`,
      seatsIn: counting('gift_taken', ({ gift }) => gift.kind === 'card'),
    },
    {
      label: msg`Gifts of a harbor`,
      seatsIn: counting('gift_taken', ({ gift }) => typeof gift.kind === 'object'),
    },
    SHIPS,
  ],
  weavers: [
    { label: msg`Villages linked`, seatsIn: counting('village_linked') },
    {
      label: msg`Bolts from villages`,
      seatsIn: (step) => [
        ...counting('village_linked', ({ bolts }) => bolts)(step),
        ...counting('bolt_paid')(step),
      ],
    },
    { label: msg`Bolts stolen`, seatsIn: boltsStolen('thief') },
    { label: msg`Bolts lost to the Pirate`, seatsIn: boltsStolen('victim') },
  ],
  great_works: [{ label: msg`Stages built`, seatsIn: counting('stage_built') }, ISLANDS],
  sea_forts: [
    { label: msg`Warships armed`, seatsIn: counting('warship_armed') },
    { label: msg`Battles fought`, seatsIn: counting('battle_fought') },
    {
      label: msg`Battles won`,
      seatsIn: counting('battle_fought', ({ ships_lost }) => !ships_lost),
    },
    { label: msg`Ships lost`, seatsIn: counting('battle_fought', ({ ships_lost }) => ships_lost) },
    { label: msg`Fleet beaten off`, seatsIn: counting('fleet_repelled') },
  ],
};
