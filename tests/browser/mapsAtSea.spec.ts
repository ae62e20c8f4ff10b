import { readFile } from 'node:fs/promises';
import { register } from './support/accounts';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/fixtures';
import { downloadMap, loadMapFile } from './support/mapFiles';
import type { Person } from './support/Person';
import { expectFitsPhone } from './support/phoneLayout';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const hex = (person: Person, place: string) => person.button(new RegExp(`^Hex ${place}:`));

test('a sea map is drawn on a phone, with a region, its pool, and mist', async ({ visitor }) => {
  const ada = await visitor(undefined, PHONE);
  const { page } = ada;
  const preview = ada.panel('Preview');
  await page.goto('/maps/new');
  await ada.toggle('More tools');
  await hex(ada, '4, -1').tap();

  await test.step('a pool that does not fit is pointed at, and mended', async () => {
    await ada.openTab('Regions');
    await ada.button('New region').tap();
    await hex(ada, '4, -1').tap();
    await ada.button('Edit the pools').tap();
    await ada.button('Raise: Gold').tap();
    await expectFitsPhone(page);
    await expectAccessible(page);
    await ada.button('Done').tap();
    await ada.openTab('Terrain');
    await expect(preview).toContainText('“Region 2” has 1 hex, but its pool has terrain for 2');
    await ada.button('Show me where').tap();
    await expect(hex(ada, '4, -1')).toBeFocused();
    await ada.button('Edit the pools').tap();
    await ada.button('Lower: Wood').tap();
    await ada.button('Done').tap();
    await expect(preview.locator('[data-anchor="hex 4,-1"]')).toHaveAccessibleName(/^Gold/);
    await expectFitsPhone(page);
  });

  await test.step('mist is moved away from home by keyboard', async () => {
    await ada.openTab('Mist');
    await hex(ada, '-3, 1').press('Enter');
    await expect(preview).toContainText('The mist at [-3,1] touches home');
    await ada.openTab('Home');
    await ada.button('Abroad').press('Enter');
    await hex(ada, '-2, 0').press('Enter');
    await hex(ada, '-2, 1').press('Enter');
    await expect(hex(ada, '-2, 1')).toHaveAccessibleName(/abroad$/);
    await expect(preview).toContainText('Spread');
    await expectAccessible(page);
  });

  await ada.button('3', ada.group('Island points')).tap();
  await page.reload();
  expect(await downloadMap(ada)).toMatchObject({
    format: 2,
    regions: { 'region 2': { terrain: { gold: 1 } } },
    home: { length: 17 },
    island_points: 3,
  });

  await ada.button('Play on this map').tap();
  await expect(ada.panel('Mode')).toContainText('Mist');
});

test('a scenario’s file is opened, edited and published with nothing lost', async ({ visitor }) => {
  const path = new URL('../../crates/board/maps/sea_forts4.json', import.meta.url);
  const { hexes, ...rest } = JSON.parse(await readFile(path, 'utf8')) as { hexes: object[] };
  const ada = await visitor();
  await register(ada, 'Ada');
  await ada.page.goto('/maps/new');
  await ada.button('Start from…').click();
  await loadMapFile(ada, { hexes, ...rest });
  await ada.openTab('Numbers');
  await ada.button('9').click();
  await hex(ada, '0, 3').click();
  await ada.button('Publish the map').click();
  await expect(ada.heading).toHaveText('Sea Forts');

  const shared = await downloadMap(ada);
  expect(shared).toEqual({ ...rest, hexes: expect.any(Array) as unknown });
  expect(shared.hexes).toHaveLength(hexes.length);
  expect(shared.hexes).toContainEqual({ q: 0, r: 3, number: 9 });

  await ada.button('Open in the planner').click();
  await expect(ada.panel('Lanes').getByRole('listitem')).toHaveCount(4);
  await ada.button('Play this online').click();
  await expect(ada.panel('Seats')).toContainText('1 of 4');
});
