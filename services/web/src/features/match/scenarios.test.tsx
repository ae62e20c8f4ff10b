// @vitest-environment happy-dom
import { screen, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { button, instruction, press, room, seatHolding } from './testing/matchScreen';
import { handOf, showScenario } from './testing/scenarioScreen';

const [CORNER, OTHER, COAST, SEA] = ['0,0,N', '0,0,S', '0,0,NE', [1, 0]];

const panel = (name) => screen.getByRole('region', { name });
const figures = (name) => screen.queryAllByRole('img', { name });
const seatsWith = (own) => [{ ...seatHolding(handOf()), ...own }, seatHolding(null)];

function asking(kind, shape, choices, phase = 'choice') {
  const legal = {
    prompt: { kind, shape, count: 1, choices },
    moves: choices.map(({ move }) => move),
  };
  return { phase, prompts: [{ seat: 0, kind, count: 1 }], legal };
}

const placingCamp = (camps) => ({
  ...asking(
    'starting_camp',
    'corner',
    [{ corner: CORNER, move: { type: 'camp', at: CORNER } }],
    'setup_camp',
  ),
  seats: seatsWith({ camps }),
});

test.each([
  ['archipelago', 'Archipelago', 'each island where you did not start earns 2 points'],
  ['dunes', 'Dunes', 'beyond the deserts earns 2 points'],
])('%s states its goal, and the rows count island points', (name, title, goal) => {
  const seats = seatsWith({}).map((seat) => ({
    ...seat,
    standing: { ...seat.standing, island_points: 0 },
  }));
  showScenario({ name }, { seats }, { island_points: 2 });
  expect(panel(title).textContent).toContain(goal);
  expect(figures('0 island points')).toHaveLength(2);
});

test('a lesson makes way while cards are picked', () => {
  const session = { room: { ...room, ruleset: { modules: ['archipelago'] } } };
  const lesson = () => screen.queryByRole('region', { name: 'Lesson' });
  const { update } = showScenario({ name: 'archipelago' }, {}, {}, session);
  expect(lesson()).not.toBeNull();
  update(asking('gold', 'cards', [], 'gold'));
  expect(lesson()).toBeNull();
});

test('a harbor that has no place yet is said to wait', () => {
  const seats = [
    { taken: [{ harbor: 'any' }], waiting: ['any'] },
    { taken: [], waiting: [] },
  ];
  const left = [{ edge: COAST, kind: 'card' }];
  showScenario(
    { name: 'gifts', gifts: left },
    { scenario: { name: 'gifts', left, harbors: [], seats } },
  );
  expect(panel('Gifts').textContent).toContain('on a free coast: 3:1 harbor');
  expect(figures('1 gift of a card left')).toHaveLength(1);
  expect(figures('1 gift taken: 1 harbor waits for a coast')).toHaveLength(1);
});

describe('Weavers', () => {
  const seats = [
    { bolts: 0, villages: [] },
    { bolts: 3, villages: [] },
  ];
  const show = (view) =>
    showScenario(
      { name: 'weavers', villages: [] },
      { scenario: { name: 'weavers', villages: [], reserve: 10, seats }, ...view },
      { starting_camps: 3 },
    );

  test.each([
    [[OTHER], 'Place your second Camp on a lit corner.'],
    [[OTHER, '1,0,S'], 'Place your third Camp: it yields at once.'],
  ])('only the third starting Camp is said to yield', (camps, text) => {
    show(placingCamp(camps));
    expect(instruction()).toBe(text);
  });

  test.each([1, null])(
    'the Pirate may take a bolt, where its other victim is %s',
    async (victim) => {
      const bolt = { type: 'take_bolt', to: SEA, victim: 1 };
      const card = {
        hex: SEA,
        rival: victim ?? undefined,
        move: { type: 'pirate', to: SEA, victim },
      };
      const { moves } = show(
        asking('warden', 'hex', [card, { hex: SEA, rival: 1, move: bolt }], 'warden'),
      );
      await press(/^Move the Pirate .* to steal/);
      expect(button(victim ? /Bo.*Take a supply \(has 3\)/ : 'Steal from nobody')).toBeDefined();
      await press(/Bo.*Take a bolt \(has 3\)/);
      expect(moves).toEqual([bolt]);
    },
  );
});

describe('Great Works', () => {
  const works = [
    { work: 'moot_hall', count: 1, need: { type: 'strongholds', count: 2 }, cost: [1, 1, 3, 0, 0] },
    { work: 'rampart', count: 1, need: { type: 'desert_corner' }, cost: [1, 3, 0, 1, 0] },
  ];
  const show = (claimed, legal) =>
    showScenario(
      { name: 'great_works', desert_corners: [], strait_corners: [] },
      {
        scenario: { name: 'great_works', seats: claimed },
        seats: seatsWith({ needs_met: ['moot_hall'] }),
        legal,
      },
      { scenario: { name: 'great_works', stages: 4, works } },
    );

  test('only a Work that the server lists can be claimed', async () => {
    const claim = { type: 'claim', work: 'moot_hall' };
    const { moves } = show([null, { work: 'rampart', stages: 2 }], { moves: [claim] });
    expect(figures('Bo: 2 of 4 stages')).toHaveLength(1);
    await press(/^Claim/, 'Actions');
    expect(within(panel('Claim a Work')).getAllByRole('button', { name: /^Claim/ })).toHaveLength(
      1,
    );
    await press('Claim the Moot Hall');
    expect(moves).toEqual([claim]);
  });

  test('a stage that is closed says why', async () => {
    const closed = [
      { actions: ['stage'], code: 'cannot_afford', values: { short: [0, 0, 2, 0, 0] } },
    ];
    const { moves } = show([{ work: 'moot_hall', stages: 1 }, null], { closed });
    await press(/^Stage/);
    expect(instruction()).toContain('2 Wool');
    expect(moves).toEqual([]);
  });
});

describe('Sea Forts', () => {
  const lane = { camp: CORNER, edges: [COAST], landing: '2,0,N', fort: '3,0,N' };
  const rivalsLane = { camp: '4,0,N', edges: ['4,0,NE'], landing: '5,0,N', fort: '6,0,N' };
  const fleet = [[5, 0], SEA, [6, 0], [7, 0], [8, 0], [9, 0], [10, 0]];
  const seats = [
    { strength: 1, warships: 4 },
    { strength: 3, warships: 0 },
  ];
  const show = (view, session = {}) =>
    showScenario(
      { name: 'sea_forts', lanes: [lane, rivalsLane], fleet },
      { scenario: { name: 'sea_forts', fleet: fleet[6], fleet_step: 6, seats }, ...view },
      { awards: [], scenario: { name: 'sea_forts', fort_strength: 3, ships_lost: [1, 2] } },
      session,
    );

  test('nothing is shown of the awards and the move that it lacks', () => {
    show({});
    expect(figures(/Trail length|Knights|island/)).toEqual([]);
    expect(screen.queryByRole('button', { name: /Move Ship/ })).toBeNull();
  });

  test('the dice that bring the fleet are named, round the end of its loop', () => {
    show({ seats: seatsWith({ camps: ['1,0,N'] }) });
    expect(panel('Sea Forts').textContent).toContain('if the lower die is 2.');
  });

  test('the Camp of the lane is not counted as a starting Camp', () => {
    show(placingCamp([OTHER]));
    expect(instruction()).toBe('Place your first Camp on a lit corner.');
  });

  test('a battle gives its odds first, and says that it ends the turn', async () => {
    const { moves } = show({ legal: { moves: [{ type: 'battle' }, { type: 'end_turn' }] } });
    await press(/^Battle/);
    const odds = within(panel('Battle')).getAllByRole('listitem');
    expect(odds.map((row) => row.textContent)).toEqual([
      '3 in 6 The Fort is yours',
      '1 in 6 You lose 1 Ship',
      '2 in 6 You lose 2 Ships',
    ]);
    expect(moves).toEqual([]);
    await press('Battle and end my turn');
    expect(moves).toEqual([{ type: 'battle' }]);
  });

  test('a pick for driving the fleet off is not called gold', () => {
    const events = [{ type: 'scenario', kind: 'fleet_repelled', seat: 0 }];
    const steps = [{ number: 0, turn: 3, seat: 0, move: { type: 'roll' }, events }];
    show(asking('gold', 'cards', [], 'gold'), { steps });
    expect(instruction()).toBe('You beat off the fleet: pick 1 supply from the bank.');
  });

  test('the steal on a 7 can be declined', async () => {
    const choices = [
      { rival: 1, move: { type: 'choose', target: { rival: 1 } } },
      { move: { type: 'choose' } },
    ];
    const { moves } = show(asking('steal', 'rival', choices));
    await press('Steal from nobody');
    expect(moves).toEqual([{ type: 'choose' }]);
  });
});
