import { expectAccessible } from './support/axe';
import { drawingOf, plannedBoard } from './support/drawing';
import { expect, test } from './support/fixtures';
import { GILDED, loadMapFile, WITH_A_SEVEN } from './support/mapFiles';
import type { Person } from './support/Person';

const startCards = ({ page }: Person) =>
  page.getByRole('list', { name: 'Starts' }).getByRole('listitem');

const pagesOf = async ({ page }: Person, format: string) =>
  (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)?.length;

test('a link shows the same setup in a second browser, and dealing again another', async ({
  visitor,
}) => {
  const [ada, bo] = [await visitor(), await visitor()];
  await ada.openInWorkshop('Setup planner');
  await expect(ada.page).toHaveTitle(/^Setup planner/);
  await ada.button('5', ada.group('Seats')).click();
  await ada.toggle('Starts at harbors');
  await expect(ada.panel('Setup')).toContainText('no starts at harbors');
  await expect(ada.panel('Setup')).toContainText('5 starts, each worth exactly');
  await expect(startCards(ada)).toContainText(Array<string>(5).fill('All 5 supplies'));
  await expect(ada.page).toHaveURL(/map=large&seats=5&seed=\w+&start=fair&harbor_starts=false/);
  const board = await plannedBoard(ada);

  await bo.page.goto(ada.page.url());
  expect(await plannedBoard(bo)).toEqual(board);
  await expect(startCards(bo)).toHaveText(await startCards(ada).allTextContents());

  await bo.button('Deal again').click();
  await expect.poll(() => plannedBoard(bo)).not.toEqual(board);
  await bo.page.goBack();
  await expect.poll(() => plannedBoard(bo)).toEqual(board);

  await bo.button('Board alone').click();
  await expect(bo.panel('Likely starts').getByRole('listitem')).toHaveCount(5);
  await expect(bo.panel('Setup')).toContainText(/Spread \d/);
  await expect(startCards(bo)).toHaveCount(0);
  expect([...ada.consoleErrors, ...bo.consoleErrors]).toEqual([]);
});

test('"play this online" opens a room with that very setup', async ({ visitor }) => {
  const ada = await visitor();
  await ada.page.goto('/planner?map=shores3&seed=game+night');
  const planned = await plannedBoard(ada);
  await ada.button('Play this online').click();
  await expect(ada.panel('Seats')).toContainText('1 of 3');
  expect(await drawingOf(ada.page.getByRole('img', { name: 'Preview of the board' }))).toEqual(
    planned,
  );

  await ada.addBots(2);
  await ada.start();
  await expect(
    ada.page.getByRole('img', { name: /’s (Camp|Stronghold) on the corner/ }).nth(5),
  ).toBeAttached();
});

test('a map file is dealt, travels in the link, and can be played online', async ({ visitor }) => {
  const [ada, bo] = [await visitor(), await visitor()];
  await ada.page.goto('/planner?seed=gilt');
  await ada.button(/^Map: Classic/).click();
  await loadMapFile(ada, WITH_A_SEVEN);
  await expect(ada.page.getByRole('alert')).toContainText(/^isle\.json: .*1, ?-2.*/);
  await loadMapFile(ada, GILDED);
  await expect(ada.panel('Setup')).toContainText(`${GILDED.name} · 3 seats`);
  const board = await plannedBoard(ada);
  expect(board.join()).toContain('Gold 10');

  await bo.page.goto(ada.page.url());
  expect(await plannedBoard(bo)).toEqual(board);
  await bo.button('Play this online').click();
  expect(await drawingOf(bo.page.getByRole('img', { name: 'Preview of the board' }))).toEqual(
    board,
  );
});

test('a seed of piled accents paints nothing outside its line', async ({ visitor }) => {
  const ada = await visitor();
  await ada.page.goto(`/planner?seed=a${encodeURIComponent('\u0301'.repeat(40))}`);
  await expect(ada.panel('Setup').getByText(/· seed/)).toHaveCSS('overflow-y', 'clip');
});

test('a damaged link says so, and leaves a way on', async ({ visitor }) => {
  const ada = await visitor();
  await ada.page.goto('/planner?seats=99#file=%7B%22hexes');
  await expect(ada.page.getByRole('alert')).toBeVisible();
  await ada.chooseMap(/^Classic/);
  await expect(startCards(ada)).toHaveCount(4);
});

test('the fullest setup prints on one light page, from the dark theme too', async ({ visitor }) => {
  const ada = await visitor();
  const { page } = ada;
  await ada.button('Use the dark theme').click();
  await page.goto('/planner?map=shores56&seed=paper');
  await expect(startCards(ada)).toHaveCount(6);
  for (const format of ['A4', 'Letter']) {
    expect(await pagesOf(ada, format), `pages of ${format}`).toBe(1);
  }
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.locator('body')).toHaveCSS('color', 'rgb(37, 45, 46)');
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(startCards(ada).last()).toBeVisible();
});

test('a scenario prints with its lists, and says why it has no fair start', async ({ visitor }) => {
  const ada = await visitor();
  await ada.page.goto('/planner?map=huge&seed=paper');
  await expect(startCards(ada)).toHaveCount(8);
  await expect(ada.panel('Bank and deck')).toContainText('29 of each supply');
  expect(await pagesOf(ada, 'Letter'), 'the starts have a page of their own').toBe(2);

  await ada.chooseMap(/^Sea Forts/);
  await expect(ada.panel('Lanes').getByRole('listitem')).toHaveCount(6);
  await expect(ada.button('Fair starts')).toBeDisabled();
  await expect(ada.group('Start')).toContainText('Sea Forts has no fair start');
  await expectAccessible(ada.page);
  expect(await pagesOf(ada, 'Letter')).toBe(1);

  await ada.chooseMap(/^Mist/);
  await expect(ada.panel('Under the mist')).toContainText('12× Sea');
  await ada.button('3', ada.group('Seats')).click();
  await expect(ada.panel('Under the mist')).toContainText('Gold2× Sea');
  await expect(startCards(ada)).toHaveCount(3);
});
