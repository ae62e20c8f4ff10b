import { readFile } from 'node:fs/promises';
import { register } from './support/accounts';
import { expect, PHONE, test } from './support/fixtures';
import { lookAt } from './support/lookAt';
import type { Person } from './support/Person';
import { expectFitsPhone } from './support/phoneLayout';

const TEXT = 'Steal 2 supplies at random from a rival of your choice.';

async function loadDeckFile(person: Person, text: string) {
  const choosing = person.page.waitForEvent('filechooser');
  await person.button('Load a deck file').click();
  const file = { name: 'deck.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await (await choosing).setFiles(file);
}

test('a deck is made, saved, loaded, shared, voted on, and seen by a room’s guest', async ({
  visitor,
  server,
}) => {
  const [ada, bo] = [await visitor(), await visitor(undefined, PHONE)];
  const { page } = ada;
  await register(ada, 'Ada');
  await register(bo, 'Bo');

  await test.step('the draft outlasts a refresh', async () => {
    await ada.openInWorkshop('Decks');
    await ada.button('Make a deck').click();
    await ada.button('Start from…').click();
    await ada.button(/^Market Day/).click();
    await page.getByLabel('Deck name').fill('Cutpurses');
    await ada.button('Add a card').click();
    await page.getByLabel('Card name').fill('<i>Fox</i>');
    await ada.button('Mask').click();
    await ada.button('Add an effect').click();
    await ada.button('Steal from a rival').click();
    await ada.button('2', ada.group('Effect 2')).click();
    await lookAt(ada, 'deck-editor');
    await page.reload();
    await expect(ada.button(/^<i>Fox<\/i>/)).toContainText(TEXT);
  });

  await test.step('its file loads again, and a bad one is refused with the card', async () => {
    const saving = page.waitForEvent('download');
    await ada.button('Download').click();
    const text = await readFile(await (await saving).path(), 'utf8');
    await ada.button('Remove the card').click();
    await ada.button('Start from…').click();
    await loadDeckFile(ada, text.replace('"most": 2', '"most": 9'));
    await expect(page.getByRole('alert')).toContainText('Card 2, “Toll Gate”');
    await loadDeckFile(ada, `\uFEFF${text}`);
    await expect(ada.panel('Your cards')).toContainText('6 of 10');
    await ada.button('Publish the deck').click();
    await expect(ada.heading).toHaveText('Cutpurses');
  });

  const link = page.url();

  await test.step('another user finds it, and votes', async () => {
    await bo.page.goto('/decks/new');
    await expect(bo.panel('Card 1')).toBeVisible();
    await expectFitsPhone(bo.page);
    await bo.page.goto('/decks?q=cut');
    await bo.button('Vote for').tap();
    await expect(bo.page.getByLabel('Score')).toHaveText('1');
    await expectFitsPhone(bo.page);
    await lookAt(bo, 'decks');
  });

  await test.step('a guest reads the room’s deck, which rules Siege out', async () => {
    await ada.button('Play with this deck').click();
    await expect(page.getByRole('switch', { name: 'Siege' })).toBeDisabled();
    await bo.page.goto(page.url());
    await bo.button('Take a seat').click();
    await bo.button('Read the cards').click();
    await expect(bo.page.getByRole('dialog', { name: 'Cutpurses' })).toContainText(TEXT);
    await lookAt(bo, 'room-deck');
    await lookAt(ada, 'lobby-deck');
  });

  await test.step('with the standard deck, the host can turn Siege on', async () => {
    await ada.openTab('Cards');
    await ada.button('Deck: Cutpurses').click();
    await ada.button('Standard deck').click();
    await ada.toggle('Siege');
    await expect(bo.panel('Preview')).toContainText('13 points');
    await expect(bo.panel('This room’s deck')).toHaveCount(0);
  });

  await test.step('an operator removes the deck by its link', async () => {
    await server.makeOperator('Bo');
    await bo.page.goto('/operator?tab=site');
    await bo.page.getByLabel('The deck’s link').fill(link);
    await bo.button('Remove the deck').tap();
    await bo.button('Remove the deck', bo.page.getByRole('dialog')).tap();
    await expect(bo.page.getByText('The deck is removed')).toBeVisible();
    await lookAt(bo, 'deck-removal');
  });
});
