import type { Page } from '@playwright/test';
import { test as base, expect } from './support/fixtures';
import { Person } from './support/Person';
import { TwoVersions, type OtherVersion } from './support/TwoVersions';

const test = base.extend<{ other: OtherVersion; gateways: TwoVersions }>({
  other: ['redirects', { option: true }],
  gateways: async ({ server, other }, use) => {
    const gateways = await TwoVersions.before(server.url, other);
    await use(gateways);
    gateways.close();
  },
});

const heading = (page: Page) => page.getByRole('heading', { level: 1 });

async function openHome(page: Page, url: string) {
  await page.goto(url, { waitUntil: 'commit' });
  // The style sheet has come too.
  await expect(heading(page)).toHaveCSS('font-family', /Fraunces/);
  await expect(page.getByText('No public room')).toBeVisible();
}

for (const [other, pageLoads] of [
  ['redirects', 1],
  ['answers 404', 2],
] as const) {
  test.describe(`beside a gateway of another version that ${other}`, () => {
    test.use({ other });

    test('the first page, a later page and a part of a page load', async ({ page, gateways }) => {
      await openHome(page, gateways.url);
      expect(gateways.pageLoads).toBe(pageLoads);

      await page.getByRole('link', { name: 'How to play' }).click();
      await expect(heading(page)).toHaveText('How to play');
      await page.goBack();
      const ada = new Person(page);
      await page.getByLabel('Your name').fill('Ada');
      await ada.createRoom();
      await ada.openTab('Room');
      await ada.button(/^Map: /).click();
      await expect(page.getByText(/Nobody has published a map/)).toBeVisible();

      expect(gateways.pageLoads).toBe(pageLoads);
      for (const asset of [/index.*js/, /index.*css/, /Learn.*js/, /Learn.*css/, /SharedChoices/]) {
        expect([...gateways.missed]).toContainEqual(expect.stringMatching(asset));
      }
    });

    test('a script that stays missing ends in a message, not a loop', async ({
      page,
      gateways,
    }) => {
      gateways.isGone = (path) => path.endsWith('.js');
      await page.goto(gateways.url, { waitUntil: 'commit' });
      await expect(page.getByText('Hexmoot could not be loaded.')).toBeVisible();
      expect(gateways.pageLoads).toBe(4);
    });
  });
}

test('a page that was opened before an upgrade reloads for a later page', async ({
  page,
  gateways,
}) => {
  await openHome(page, gateways.url);
  gateways.isGone = () => gateways.pageLoads === 1;
  await page.getByRole('link', { name: 'How to play' }).click();
  await expect(heading(page)).toHaveText('How to play');
  expect(gateways.pageLoads).toBe(2);
  // The press fetches some hundred files ahead, and only a few are sought on every gateway.
  expect([...gateways.requests.values()].filter((count) => count > 10).length).toBeLessThan(10);
});

test('a later page that stays missing ends in a message, not a loop', async ({
  page,
  gateways,
}) => {
  gateways.isGone = (path) => path.includes('Learn');
  await page.goto(`${gateways.url}/learn`, { waitUntil: 'commit' });
  await expect.poll(() => gateways.pageLoads).toBe(4);
  await expect(heading(page)).toHaveText('This page could not be shown');
  expect(gateways.pageLoads).toBe(4);
});

test('the policy admits no other inline script', async ({ page, server }) => {
  await page.goto(server.url);
  await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow(
    /Content Security Policy/,
  );
});
