import { readFile } from 'node:fs/promises';
import type { TournamentView } from '../../services/web/src/api/protocol/generated';
import { register, type Registered } from './support/accounts';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import type { Person } from './support/Person';
import { expectFitsPhone } from './support/phoneLayout';
import { playToEnd } from './support/play';
import { ScriptedEntrants } from './support/ScriptedEntrants';

const SCRIPTED = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];

/** With the price of a Stronghold in hand, whoever plays first wins. */
const ONE_TURN = {
  points_to_win: 3,
  start: 'fair',
  dice: 'no_sevens',
  starting_supplies: Array(4).fill([0, 0, 0, 2, 3]),
};

async function shorten(organiser: Registered, id: number) {
  const { settings } = await organiser.ask<TournamentView>('GET', `/tournaments/${id}`);
  const options = { ...settings.options, ...ONE_TURN };
  await organiser.ask('PUT', `/tournaments/${id}`, {
    settings: { ...settings, options, rounds: 1, wait_seconds: 10, break_seconds: 0 },
  });
}

const tableOf = (person: Person, name: string) =>
  person.page.getByRole('listitem', { name: /^Table/ }).filter({ hasText: name });

test('a tournament runs from its creation to the podium', async ({ visitor }) => {
  const olga = await visitor();
  const pia = await visitor('Pia', PHONE);
  const sam = await visitor(undefined, { timezoneId: 'Asia/Tokyo', locale: 'en-GB' });
  const account = await register(olga, 'Olga');

  await olga.page.getByRole('link', { name: 'Tournaments', exact: true }).click();
  await olga.button('Create a tournament').click();
  await olga.page.getByLabel('Name', { exact: true }).fill('Winter Cup');
  await olga.button('More options').click();
  await olga.toggle('Guests');
  await olga.button('Create the tournament').click();
  await expect(olga.page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  const link = olga.page.url();
  const id = Number(link.split('/').at(-1));
  await shorten(account, id);

  await pia.page.goto(link);
  await pia.button('Enter').click();
  await expect(pia.panel('Your entry')).toContainText('You are in.');
  await pia.page.goto('/leaderboard');
  const scripted = await ScriptedEntrants.enter(olga, id, [...SCRIPTED, 'Nemo']);

  await sam.page.getByRole('link', { name: 'Tournaments', exact: true }).click();
  await sam.page.getByRole('link', { name: /^Winter Cup/ }).click();
  await expect(sam.panel('Details')).toContainText('GMT+9');
  await expect(sam.panel('Entrants').getByRole('listitem')).toHaveCount(8);

  await test.step('the first round, in which Nemo does not come', async () => {
    await olga.button('Start now').click();
    await olga.button('Start now', olga.page.getByRole('dialog')).click();
    await olga.button('Pause').click();
    await expect(pia.page).toHaveURL(/\/r\//);
    await sam.button(/^Watch/, tableOf(sam, 'Nemo')).click();
    await expect(sam.page).toHaveURL(/\/watch\//);
    await scripted.play(1, SCRIPTED);
    await playToEnd(pia);
    await sam.page.goBack();
    await expect(tableOf(sam, 'Nemo')).toContainText('Nemo absent');
    await expect(sam.page.getByRole('row', { name: /Nemo/ })).toContainText('Withdrawn');
    await expect(olga.panel('Progress')).toContainText('Paused');
  });

  await test.step('a correction takes Pia into the final', async () => {
    await expect(tableOf(olga, 'Pia')).toContainText('Finished');
    await olga.button(/^Correct/, tableOf(olga, 'Pia')).click();
    await olga.page.getByLabel('Points of Pia').fill('4');
    await olga.page.getByLabel('Reason').fill('A card was overlooked');
    await expect(olga.button('Pia won')).toHaveAttribute('aria-pressed', 'true');
    await olga.button('Save the result').click();
    await expect(tableOf(sam, 'Pia')).toContainText('A card was overlooked');

    await olga.button('Announce').click();
    await olga.page.getByLabel('Announcement', { exact: true }).fill('The final is next');
    await olga.button('Announce', olga.page.getByRole('dialog')).click();
    await expect(pia.panel('News')).toContainText('The final is next');
    await expect(sam.panel('Announcements')).toContainText('The final is next');
  });

  await test.step('the final', async () => {
    await sam.button('Projector').click();
    await olga.button('Resume').click();
    await scripted.play(2, SCRIPTED);
    await pia
      .button(/^Play \d/)
      .first()
      .click();
    await playToEnd(pia);
    await pia.button('Back to the tournament').first().click();
  });

  for (const { page } of [olga, pia, sam])
    await expect(page.getByRole('list', { name: 'Podium' }).getByRole('listitem')).toHaveCount(3);
  await expect(pia.page.getByRole('row', { name: /Pia/ })).toBeVisible();
  await expectFitsPhone(pia.page);
  await expectAccessible(olga.page);

  const saved = olga.page.waitForEvent('download');
  await olga.button('Download the results as CSV').click();
  expect(await readFile(await (await saved).path(), 'utf8')).toContain('Nemo');
  await olga.button('Replay table 1').click();
  await expect(olga.heading).toHaveText(/^Replay/);
});
