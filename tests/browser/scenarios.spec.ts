import {
  cornerPoint,
  edgeMiddle,
  HEX_RADIUS,
  hexCentre,
} from '../../services/web/src/game/board/geometry';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { act, playsBy, press } from './support/input';
import { expectBoardUncovered } from './support/matchLayout';
import type { Person } from './support/Person';
import { build } from './support/play';
import { offPage, takeTurn } from './support/position';
import { ROLLED, sailTo, shipsPrice } from './support/voyage';

test.use({ flags: { dev: true, 'bot-pace-ms': 0 }, webGl: false });

async function start(host: Person, map: string) {
  await host.openRoom({ options: { map, seats: 2, board_seed: '7' }, bots: ['easy'] });
  await host.start();
}

const figure = (person: Person, name: string | RegExp) =>
  person.page.getByRole('img', { name, exact: true });

test('a Ship reveals the mist', async ({ visitor }) => {
  const ada = await visitor('Ada');
  await start(ada, 'mist');
  await sailTo(ada, ({ hexes }) => ({
    goals: hexes.filter(({ terrain }) => terrain === 'mist').map(hexCentre),
    reach: 1.51 * HEX_RADIUS,
  }));
  await expect(figure(ada, /^(\d|1[01]) hexes of mist left$/)).toBeVisible();
});

test('a gift of a harbor is fetched and placed, on a phone', async ({ visitor }) => {
  const ada = await visitor('Ada', PHONE);
  playsBy(ada, 'touch');
  await start(ada, 'gifts');
  await sailTo(ada, ({ scenario }) => ({
    goals: (scenario?.name === 'gifts' ? scenario.gifts : [])
      .filter(({ kind }) => typeof kind === 'object')
      .map(({ edge }) => edgeMiddle(edge)),
    reach: 1,
  }));
  await expect(ada.prompt).toHaveText(/^A gift: place your .* harbor on a lit coast\.$/);
  await build(ada, /^Place the harbor/);
  await expect(figure(ada, '5 gifts of a harbor left')).toBeVisible();
  await expectBoardUncovered(ada.page);
  await ada.button('Ada').tap();
  await expect(ada.page.getByRole('dialog')).toContainText(/Harbors: \d:1/);
});

test('a Ship at a village takes a bolt', async ({ visitor }) => {
  const ada = await visitor('Ada');
  await start(ada, 'weavers');
  await sailTo(ada, ({ scenario }) => ({
    goals: (scenario?.name === 'weavers' ? scenario.villages : []).map(({ at }) => cornerPoint(at)),
    reach: 0.51 * HEX_RADIUS,
  }));
  const row = ada.page.getByRole('listitem').filter({ has: ada.button('Ada') });
  await expect(row.getByRole('img', { name: 'Linked to 1 village' })).toBeVisible();
  await expect(row.getByRole('img', { name: '1 bolt' })).toBeVisible();
  await expect(figure(ada, /^Trail length/)).toHaveCount(0);
});

test('a Work is claimed and begun by keyboard', async ({ visitor }) => {
  const ada = await visitor('Ada');
  await start(ada, 'great_works');
  await offPage(ada, async (send) => {
    const before = await send();
    const { seat, moves } = await send(...takeTurn(before), ...ROLLED, {
      type: 'set_supplies',
      seat: before.seat,
      supplies: [0, 0, 0, 4, 6],
    });
    const upgrades = moves.filter(({ type }) => type === 'stronghold').map((move) => ({ move }));
    await send(...upgrades, { type: 'set_supplies', seat, supplies: [1, 1, 3, 0, 0] });
  });
  playsBy(ada, 'keyboard');
  await press(ada, ada.button(/^Claim a Work/));
  await expect(ada.button('Claim the Moot Hall')).toBeFocused();
  await expectBoardUncovered(ada.page);
  await act(ada, ada.button('Claim the Moot Hall'));
  await act(ada, ada.button(/^Stage /));
  await expect(figure(ada, 'Ada: 1 of 4 stages')).toBeVisible();
  await expectAccessible(ada.page);
});

test('a Knight makes a Warship, and a battle ends the turn', async ({ visitor }) => {
  const ada = await visitor('Ada');
  await start(ada, 'sea_forts');
  await offPage(ada, async (send) => {
    let seen = await send();
    const price = shipsPrice(seen.seat);
    seen = await send(
      ...takeTurn(seen),
      { type: 'set_cards', seat: seen.seat, cards: [1, 0, 0, 0, 0] },
      ...ROLLED,
      price,
    );
    for (let move; (move = seen.moves.find(({ type }) => type === 'ship'));)
      seen = await send({ move }, price);
  });
  await expect(ada.prompt).toHaveText('Build, trade, or end your turn with a battle.');
  await ada.button(/^Knight card/).click();
  await expect(ada.panel('Knight')).toContainText('into a Warship');
  await ada.play(ada.button('Play Knight'));
  await ada.button(/^Battle ends the turn/).click();
  await expect(ada.panel('Battle')).toContainText('With 1 Warship you cannot win');
  await ada.play(ada.button('Battle and end my turn'));
  await expect(figure(ada, /^[78] of 9 Ships on your lane$/)).toBeVisible();
  await expect(ada.prompt).not.toContainText('Build, trade');
});
