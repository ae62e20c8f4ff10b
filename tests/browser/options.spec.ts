import { expect, test } from './support/fixtures';
import { GILDED, loadMapFile, WITH_A_SEVEN } from './support/mapFiles';

test('the host sets every option, and a guest sees each but can change none', async ({
  visitor,
}) => {
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
  await bo.join(await ada.openRoom());
  const preview = bo.panel('Preview');
  await expect(preview).toContainText('Spread');

  await ada.button('6', ada.group('Seats')).click();
  await expect(bo.panel('Seats')).toContainText('2 of 6');
  await ada.chooseMap(/2–6 seats.*sea/);
  await expect(preview).toContainText('14 points');
  await ada.button('Paired turns').click();

  await ada.openTab('Board');
  await ada.button('Fair starts').click();
  await expect(preview).toContainText('6 starts, each worth exactly');
  await ada.toggle('Starts at harbors');
  await ada.button('Shuffled', ada.group('Layout')).click();
  await ada.button('Founding roll').click();
  await ada.page.getByLabel('Board seed').fill('heather');
  await ada.page.keyboard.press('Enter');

  await ada.openTab('Rules');
  await ada.button('Lower: Points to win').click();
  await ada.button('No 7s').click();
  await ada.button('Raise: Discard above').click();
  await ada.toggle('Friendly Warden');
  await ada.toggle('Card tracker');

  await ada.page.getByRole('tab', { name: 'Rules' }).press('ArrowRight');
  await ada.toggle('Starting supplies');
  await ada.toggle('The same for everybody');
  await ada.button('2nd').click();
  await ada.button('Raise: Stone').click();
  await ada.toggle('Own card counts');
  await ada.button('Lower: Knight').click();

  await expect(preview).toContainText('13 points');
  await expect(bo.page.getByRole('list', { name: 'House rules' }).getByRole('listitem')).toHaveText(
    [
      'Points to win: 13',
      'Shuffled layout',
      'Fair starts, none at a harbor',
      'Founding roll',
      'Paired turns',
      'No 7s',
      'Discard above 8',
      'Friendly Warden',
      'Card tracker',
      'Starting supplies',
      'Own card counts',
    ],
  );
  for (const tab of ['Room', 'Rules', 'Board']) {
    await bo.openTab(tab);
    await expect(bo.page.getByRole('tabpanel').locator(':enabled')).toHaveCount(0);
  }
  await expect(bo.page.getByLabel('Board seed')).toHaveValue('heather');
  await bo.openTab('Cards');
  await expect(bo.group('Knight')).toContainText('19');
  await expect(bo.group('Stone')).toContainText('1');
  await bo.button('2nd').click();
  await expect(bo.group('Stone')).toContainText('2');
  await expect(bo.button('Raise: Stone')).toBeDisabled();

  await ada.addBots(4);
  await ada.start(bo);
  expect([...ada.consoleErrors, ...bo.consoleErrors]).toEqual([]);
});

test('a change of map brings the seats and the harbors along', async ({ visitor }) => {
  const ada = await visitor();
  await ada.openRoom({ options: { map: 'large', seats: 6 } });
  await ada.openTab('Board');
  await ada.button('Printed frame').click();
  await expect(ada.panel('Mode')).toContainText('Printed frame');
  await ada.chooseMap(/^Radius 1,/);
  await expect(ada.panel('Preview')).toContainText('Island of radius 1');
  await expect(ada.panel('Mode')).not.toContainText('Printed frame');
  await expect(ada.panel('Seats')).toContainText(/1 of [2-4]/);
});

test('settings that cannot be played are refused with the reason', async ({ visitor }) => {
  const ada = await visitor();
  await ada.openRoom({ options: { map: 'large', seats: 6 }, bots: Array(4).fill('easy') });
  await ada.chooseMap(/^Classic/);
  await expect(ada.page.getByRole('alert')).toContainText(/seat/i);
  await expect(ada.button('Map: Large island')).toBeVisible();
  await expect(ada.button('6', ada.group('Seats'))).toHaveAttribute('aria-pressed', 'true');
});

test('a map file is refused with the place and the cause, or played', async ({ visitor }) => {
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
  await bo.join(await ada.openRoom());
  await ada.openTab('Room');
  await ada.button(/^Map: /).click();
  await loadMapFile(ada, WITH_A_SEVEN);
  await expect(ada.page.getByRole('alert')).toContainText(/1, ?-2/);
  await expect(ada.page.getByRole('alert')).toContainText('7');

  await loadMapFile(ada, GILDED);
  await expect(bo.panel('Preview')).toContainText(GILDED.name);
  await expect(bo.panel('Seats')).toContainText('2 of 3');
  await expect(bo.page.locator('i')).toHaveCount(0);

  await ada.button('Deal again, for another board').click();
  await ada.addBots(1);
  await ada.start(bo);
  await expect(bo.page.getByRole('img', { name: 'Gold 10', exact: true })).toBeAttached();
});

test('what a map does not allow is said beside its preview', async ({ visitor }) => {
  const ada = await visitor();
  const hexes = GILDED.hexes.map(({ q, r }) => ({ q, r, terrain: r === 1 ? 'wood' : undefined }));
  await ada.openRoom({ options: { map: 'custom' }, map_file: { hexes } });
  await expect(ada.page.getByRole('list', { name: 'Unmet constraints' })).toContainText(/terrain/i);
});
