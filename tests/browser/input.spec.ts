import { expect, PHONE, test } from './support/fixtures';
import { seatScriptedPlayers } from './support/scriptedPlayers';
import { playsBy } from './support/input';
import type { Person } from './support/Person';
import { playToEnd, playToMainPhase } from './support/play';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

const boardWidth = async (person: Person) =>
  (await person.group('Board').locator('svg').first().boundingBox())!.width;

test('a match is played to its end by touch at 360x640, and by keyboard alone', async ({
  visitor,
}) => {
  test.setTimeout(300_000);
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo', SMALL_PHONE)];
  const supplies = [4, 4, 2, 5, 6];
  const options = { seats: 2, points_to_win: 6, starting_supplies: [supplies, supplies] };
  await bo.join(await ada.openRoom({ options }));
  await ada.start(bo);
  playsBy(ada, 'keyboard');
  playsBy(bo, 'touch');

  await Promise.all([playToEnd(ada), playToEnd(bo)]);
  for (const person of [ada, bo]) {
    await expect(person.heading).toHaveText(/win!$|wins$/);
    expect(person.consoleErrors).toEqual([]);
  }
});

test('the focus follows the decisions, and events are announced', async ({ visitor }) => {
  const ada = await visitor('Ada');
  const { keyboard } = ada.page;
  await seatScriptedPlayers(ada, await ada.openRoom({ options: { seats: 2, dice: 'no_sevens' } }), [
    'Bo',
  ]);
  await ada.start();
  await expect(ada.prompt).toHaveText('Place your first Camp on a lit corner.');

  const focused = ada.page.locator(':focus-visible');
  await keyboard.press('b');
  const first = await focused.getAttribute('transform');
  await keyboard.press('ArrowDown');
  await expect(focused).not.toHaveAttribute('transform', first!);
  await expect(focused).toHaveAccessibleName(/^Build a Camp on the corner of /);
  await keyboard.press('Enter');
  await keyboard.press('Enter');
  await expect(focused).toHaveAccessibleName(/^Build a Trail on the /);
  const events = ada.page.getByRole('log', { name: 'Events' });
  await expect(events).toContainText('Ada built a Camp on the corner of ');

  playsBy(ada, 'keyboard');
  await playToMainPhase(ada);
  await expect(events).toContainText(/Ada rolled \d+\./);
  await keyboard.press('/');
  await keyboard.type('ex');
  await expect(focused).toHaveValue('ex');
  await keyboard.press('Escape');
  await keyboard.press('x');
  await expect(focused).toHaveAccessibleName(/^Add /);
  await keyboard.press('Escape');
  await expect(ada.panel('Trade')).toBeHidden();

  await keyboard.press('?');
  await expect(ada.page.getByRole('dialog', { name: 'Keyboard' })).toContainText('End the turn');
});

test('a large board is zoomed by the wheel, dragged without a pick, and fitted', async ({
  visitor,
}) => {
  const ada = await visitor('Ada');
  const { mouse } = ada.page;
  await ada.openRoom({ options: { seats: 2, map: 'island10' }, bots: ['easy'] });
  await ada.start();
  await expect(ada.prompt).toHaveText('Place your first Camp on a lit corner.');
  const fitted = await boardWidth(ada);

  await mouse.move(660, 330);
  await mouse.wheel(0, -600);
  await expect.poll(() => boardWidth(ada)).toBeGreaterThan(fitted * 2);

  const drawing = ada.group('Board').locator('svg').first();
  const before = (await drawing.boundingBox())!;
  await mouse.down();
  await mouse.move(560, 280, { steps: 3 });
  await mouse.up();
  await expect.poll(async () => (await drawing.boundingBox())!.x).toBeCloseTo(before.x - 100, 0);
  await expect(ada.button('Confirm')).toBeDisabled();

  await ada.button('Fit the board').click();
  await expect.poll(() => boardWidth(ada)).toBe(fitted);
});

test('two fingers zoom the board, and not the page', async ({ visitor }) => {
  const ada = await visitor('Ada', SMALL_PHONE);
  await ada.button('Play against bots').tap();
  await expect(ada.prompt).toHaveText('Place your first Camp on a lit corner.');
  const fitted = await boardWidth(ada);

  const device = await ada.page.context().newCDPSession(ada.page);
  const fingers = (apart: number) => [-1, 1].map((id) => ({ x: 180 + id * apart, y: 240 }));
  await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(30) });
  await device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(75) });
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(() => boardWidth(ada)).toBeGreaterThan(fitted * 2);
  expect(await ada.page.evaluate(() => visualViewport!.scale)).toBe(1);

  await ada.button('Fit the board').tap();
  await expect.poll(() => boardWidth(ada)).toBe(fitted);
});
