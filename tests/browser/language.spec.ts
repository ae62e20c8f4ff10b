import type { TournamentView } from '../../services/web/src/api/protocol/generated';
import { register } from './support/accounts';
import { expect, PHONE, test } from './support/fixtures';
import { expectFitsPhone } from './support/phoneLayout';
import { playInAnyLanguage } from './support/playInAnyLanguage';

test.use({ flags: { 'bot-pace-ms': 0 } });

test('the language follows the browser, and only its catalog is fetched', async ({ visitor }) => {
  const { page } = await visitor(undefined, { locale: 'de-AT' });
  await expect(page.getByRole('button', { name: 'Raum erstellen' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  const fetched = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .join(),
  );
  expect(fetched).toMatch(/assets\/de-/);
  expect(fetched).not.toMatch(/assets\/en-/);

  const served = await page.request.get('/learn', { headers: { 'Accept-Language': 'de-AT' } });
  expect(await served.text()).toMatch(/<html lang="de">.*<title>Anleitung/s);
});

for (const [locale, tag, name] of [
  ['es-MX', 'es', 'Español'],
  ['fr-CA', 'fr', 'Français'],
  ['pt-PT', 'pt-BR', 'Português (Brasil)'],
  ['zh-CN', 'zh-Hans', '简体中文'],
])
  test(`a browser in ${locale} gets ${name}, from the server too`, async ({ visitor }) => {
    const visit = await visitor(undefined, { ...PHONE, locale });
    const { page } = visit;
    await expect(page.locator('html')).toHaveAttribute('lang', tag);
    await expectFitsPhone(page);

    const served = await page.request.get('/learn', { headers: { 'Accept-Language': locale } });
    await page.goto('/learn');
    await expect(page.locator('#goal')).toBeVisible();
    await expectFitsPhone(page);
    expect(await page.title()).not.toContain('How to play');
    expect(await served.text()).toContain(`<html lang="${tag}">`);
    expect(await served.text()).toContain(`<title>${await page.title()}</title>`);

    await page.setViewportSize({ width: 1366, height: 768 });
    await page.goto('/?lang=en');
    await visit.button('Language').click();
    await visit.button(name).click();
    await expect(page.locator('html')).toHaveAttribute('lang', tag);
    expect(visit.consoleErrors).toEqual([]);
  });

test('a chosen language is kept, and loses nothing that was typed', async ({ visitor }) => {
  const ada = await visitor('Ada');
  const { page } = ada;
  await page.getByLabel('Room code or link').fill('222222');
  await ada.button('Join').click();
  await expect(page.getByRole('alert')).toContainText('No room has that code.');
  await ada.button('Language').click();
  await ada.button('Deutsch').click();
  await expect(page.getByRole('alert')).toContainText(/Raum.*Code|Code.*Raum/);
  await expect(page.getByPlaceholder('K7QM2X')).toHaveValue('222222');

  await page.goto('/planner?seed=1&lang=en');
  await expect(ada.heading).toHaveText('Setup planner');
  await page.goto('/planner?seed=1');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await ada.button('Sprache').click();
  await ada.button('English').click();
  await expect(ada.heading).toHaveText('Setup planner');
});

test('a whole match is played in German on a phone', async ({ visitor }) => {
  const ada = await visitor('Ada', PHONE);
  const { page } = ada;
  await ada.openRoom({ options: { seats: 3, points_to_win: 5 }, bots: ['normal', 'normal'] });
  await ada.start();
  await ada.button('Menu').click();
  await ada.button('Language').click();
  await ada.button('Deutsch').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Schließen' }).click();
  await expect(page.getByRole('img', { name: /^Holz \d+$/ }).first()).toBeAttached();
  await playInAnyLanguage(page);
  await expect(page.getByRole('main')).toContainText(/gewinn/i);
  // Expected rolls are written with a decimal comma.
  await expect(page.getByRole('img', { name: /\d,\d/ }).first()).toBeAttached();
  expect(ada.consoleErrors).toEqual([]);
});

test('the headings of a tournament’s standings fit a small phone in Spanish', async ({
  visitor,
}) => {
  const viewport = { width: 360, height: 640 };
  const ada = await visitor(undefined, { ...PHONE, viewport, locale: 'es' });
  const { ask } = await register(ada, 'Ada');
  const settings = { name: 'Copa', starts_at: Date.now() + 600_000, real_boards: true };
  const { id } = await ask<TournamentView>('POST', '/tournaments', { settings });
  const path = `/tournaments/${id}`;
  for (const name of ['Bo', 'Cy', 'Di', 'Ed'])
    await ask('POST', `${path}/actions`, { type: 'add', name });
  await ask('POST', `${path}/actions`, { type: 'start' });

  await ada.page.goto(path);
  const heading = ada.page.getByRole('columnheader', { name: 'Participante' });
  await expect.poll(() => heading.evaluate((cell) => cell.scrollWidth - cell.clientWidth)).toBe(0);
});
