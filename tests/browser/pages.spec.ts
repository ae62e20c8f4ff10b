import type { BrowserContextOptions } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { expectFitsPhone } from './support/phoneLayout';
import type { Person } from './support/Person';
import { playToEnd } from './support/play';

const SMALL_PHONE: BrowserContextOptions = { ...PHONE, viewport: { width: 360, height: 640 } };
const TABLET = { width: 920, height: 700 };
const WIDE_NAME = 'W'.repeat(32);
const FIRST_PAGE_BYTES_MAX = 192 * 1024;

test.use({ flags: { 'bots-offered-ms': 300 } });

async function expectFitsAndAccessible({ page }: Person) {
  await expectFitsPhone(page);
  await expectAccessible(page);
}

for (const locale of ['en', 'de'])
  test(`the first page in ${locale} is light, compressed and cached, and the rest comes later`, async ({
    browser,
    server,
  }) => {
    const context = await browser.newContext({
      locale,
      extraHTTPHeaders: { 'Accept-Encoding': 'gzip' },
    });
    const page = await context.newPage();
    const fetched: Promise<{ url: string; bytes: number; headers: Record<string, string> }>[] = [];
    page.on('response', (response) => {
      const request = response.request();

      const { url, headers } = { url: response.url(), headers: response.headers() };
      fetched.push(
        request.sizes().then(({ responseBodySize: bytes }) => ({ url, bytes, headers })),
      );
    });
    const home = await page.goto(server.url);
    await expect(page.locator('h1')).toBeVisible();
    await page.waitForLoadState('networkidle');
    expect(home?.headers()['cache-control']).toBe('no-cache');

    const files = await Promise.all(fetched);
    const code = files.filter(({ url }) => /\.(js|css)$/.test(url));
    expect(code.length).toBeGreaterThanOrEqual(2);
    for (const { url, headers } of code) {
      expect(url).toMatch(/\/assets\/.+-[\w-]{8}\.(js|css)$/);
      expect(url).not.toMatch(/Planner|Learn|playPages/);
      expect(headers['cache-control']).toBe('public, max-age=31536000, immutable');
      expect(headers['content-encoding'], url).toBe('gzip');
    }
    const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
    test.info().annotations.push({ type: 'first page', description: `${bytes} bytes` });
    expect(bytes).toBeGreaterThan(20_000);
    expect(bytes).toBeLessThanOrEqual(FIRST_PAGE_BYTES_MAX);

    await page.locator('nav a[href="/learn"]').click();
    await expect(page.locator('#goal')).toBeVisible();
    expect((await Promise.all(fetched)).map(({ url }) => url).join()).toContain('Learn');
    await context.close();
  });

test('each page has an address and a title, and survives a refresh', async ({ visitor }) => {
  const ada = await visitor();
  const { page, heading } = ada;
  await expect(page).toHaveTitle(/^Hexmoot: /);
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to the content' })).toBeInViewport();
  await page.getByText('Are the dice fair?').press('Enter');
  await expect(page.getByText('The server commits to a secret')).toBeVisible();
  await expectAccessible(page);

  await ada.openInWorkshop('Setup planner');
  await expect(heading).toHaveText('Setup planner');
  await expect(ada.button('Workshop')).toHaveAttribute('aria-current');
  for (const name of ['Tournaments', 'Clubs', 'How to play']) {
    const link = page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name });
    await link.click();
    await expect(heading).toHaveText(name);
    await page.reload();
    await expect(heading).toHaveText(name);
    await expect(page).toHaveTitle(new RegExp(`^${name}`));
    await expect(link).toHaveAttribute('aria-current', 'page');
  }
  await page.getByRole('link', { name: 'The sea' }).click();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'The sea' })).toBeInViewport();
});

test('a page whose script cannot be fetched says so, and can be loaded again', async ({
  visitor,
}) => {
  const ada = await visitor();
  await ada.page.route(/Learn.*\.js$/, (route) => route.abort());
  await ada.page.getByRole('link', { name: 'How to play' }).click();
  await expect(ada.heading).toHaveText('This page could not be shown');
  await ada.page.unrouteAll();
  await ada.button('Reload').click();
  await expect(ada.heading).toHaveText('How to play');
});

test('on a small phone: the home page, its dialogs and the queue', async ({ visitor }) => {
  const [host, ada] = [await visitor(WIDE_NAME), await visitor(WIDE_NAME, SMALL_PHONE)];
  const code = await host.openRoom({ name: WIDE_NAME, public: true, password: 'heather' });
  await expect(ada.button(`Join: ${WIDE_NAME}`)).toBeVisible();
  await ada.button('Filters').click();
  await expectFitsAndAccessible(ada);

  await ada.button('Create a room').click();
  await expectFitsAndAccessible(ada);
  await ada.button('Close').click();
  await ada.button('Play now').click();
  await expect(ada.button('Find a match')).toBeInViewport({ ratio: 1 });
  await ada.button('6', ada.page.getByRole('dialog')).click();
  await expectFitsAndAccessible(ada);
  await ada.button('Find a match').click();
  await expect(ada.button('Fill with bots')).toBeVisible();
  await expectFitsAndAccessible(ada);

  await ada.page.goto(`/r/${code}`);
  await ada.button('Take a seat').click();
  await expect(ada.page.getByLabel('Password')).toBeVisible();
  await expectFitsAndAccessible(ada);
});

test('on a small phone: the menu, the planner and how to play', async ({ visitor }) => {
  const ada = await visitor(undefined, SMALL_PHONE);
  await ada.page.goto('/nowhere');
  await expect(ada.heading).toHaveText('There is no such page');
  await expectFitsAndAccessible(ada);
  await ada.button('Menu').click();
  await expectFitsAndAccessible(ada);
  await ada.page.getByRole('link', { name: 'How to play' }).click();
  await ada.button('Try a roll').click();
  await expectFitsAndAccessible(ada);

  await ada.page.goto('/planner?map=shores56&seed=phone');
  await expect(ada.panel('Setup')).toBeVisible();
  await expectFitsAndAccessible(ada);
  await ada.button('Enlarge the board').click();
  await expect(ada.group('The board')).toBeVisible();
  await ada.button('Close').click();
  await expect(ada.button('Enlarge the board')).toBeFocused();
  await ada.button(/^Map: /).click();
  await expectFitsAndAccessible(ada);
  await ada.button(/^Classic/).click();
  await ada.button('Board alone').click();
  await expect(ada.panel('Likely starts')).toBeVisible();
  await expectFitsAndAccessible(ada);
});

test('on a small phone: a lobby of six, the end of their match, and the rematch', async ({
  visitor,
}) => {
  const ada = await visitor(WIDE_NAME, SMALL_PHONE);
  // Everybody can pay for a Stronghold at once, and the first to build one wins.
  const options = {
    map: 'large',
    seats: 6,
    start: 'fair',
    points_to_win: 3,
    dice: 'no_sevens',
    starting_supplies: Array(6).fill([0, 0, 0, 2, 3]),
  };
  await ada.openRoom({ name: WIDE_NAME, spectators: true, options, bots: Array(4).fill('easy') });
  await expectFitsAndAccessible(ada);
  for (const tab of ['Board', 'Rules']) {
    await ada.openTab(tab);
    await expectFitsPhone(ada.page);
  }
  await ada.openTab('Cards');
  await ada.toggle('The same for everybody');
  await ada.toggle('Own card counts');
  await expectFitsAndAccessible(ada);

  await ada.addBots(1);
  await ada.button('I’m ready').click();
  await ada.button('Start match').click();
  await playToEnd(ada);
  await ada.page.reload();
  const rows = ada.standings.locator('> li');
  await expect(rows).toHaveCount(6);
  await expect(rows.first()).toContainText(/1 Camp \+1\s*1 Stronghold \+2\s*3 points/);
  const chart = ada.page.getByRole('slider', { name: 'Points over time' });
  await expect(chart).toHaveAttribute('aria-valuetext', /^Turn \d+: .* 3\b/);
  await chart.press('Home');
  await expect(chart).toHaveAttribute('aria-valuetext', /^Setup: ([^,]+ 2(, |$)){6}/);
  await expect(ada.panel('Yield over time')).toBeVisible();
  await expect(
    ada.panel('The dice').getByRole('listitem').nth(5).getByRole('img'),
  ).toHaveAccessibleName('Rolled 0, expected 0.0');
  await expectFitsAndAccessible(ada);

  await ada.page.setViewportSize(TABLET);
  await expectFitsPhone(ada.page);
  await ada.button('Rematch').click();
  await expect(ada.panel('Seats')).toContainText('6 of 6');
  await expectFitsPhone(ada.page);
  expect((await ada.panel('Preview').boundingBox())?.width).toBeGreaterThan(TABLET.width / 3);
  expect(ada.consoleErrors).toEqual([]);
});
