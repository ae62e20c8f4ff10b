import type { Conversation } from '../../services/web/src/api/protocol/generated';
import { befriend, register } from './support/accounts';
import { expect, PHONE, test } from './support/fixtures';
import type { Person } from './support/Person';

const log = ({ page }: Person) => page.getByRole('log', { name: 'Messages' });
const unsent = (person: Person) => log(person).getByRole('img', { name: 'Not sent yet' });

test('lines typed offline stay in view, and are sent once, in order', async ({
  visitor,
  server,
}) => {
  const [ada, cy] = [await visitor('Ada'), await visitor('Cy', PHONE)];
  await cy.page.goto(`/watch/${await ada.hostDuel('Chatty table')}`);
  await expect(cy.prompt).toBeVisible();
  await server.kill();
  for (const person of [ada, cy]) {
    await expect(person.page.getByText('Connection lost')).toBeVisible();
    if (person === cy) await cy.button('Chat').tap();
    for (const text of ['Hello?', 'Hello?', 'Anybody?']) await person.say(text);
    await expect(unsent(person)).toHaveCount(3);
    await expect(log(person)).toContainText('Anybody? Waiting for the connection');
  }

  await server.start();
  for (const [person, name] of [
    [ada, 'Ada'],
    [cy, 'Cy'],
  ] as const) {
    await expect(unsent(person)).toHaveCount(0);
    await expect(log(person).getByRole('paragraph')).toHaveText(
      ['Hello?', 'Hello?', 'Anybody?'].map((text) => `${name} ${text}`),
    );
  }
});

test('a private message outlasts a lost answer, a lost connection and a change of page', async ({
  visitor,
}) => {
  const [ada, bo] = [await visitor(), await visitor()];
  const [adas, bos] = [await register(ada, 'Ada'), await register(bo, 'Bo')];
  await befriend(adas, bos);
  const { id } = await adas.ask<Conversation>('POST', '/conversations', { members: [bos.id] });
  for (const { page } of [ada, bo]) await page.goto(`/messages/${id}`);
  await expect(log(ada)).toContainText('No messages here yet.');

  // The first request arrives, but nothing comes back from then on.
  let arrived = false;
  await ada.page.route('**/conversations/*/messages', async (route) => {
    if (!arrived) {
      arrived = true;
      await route.fetch();
    }
    await route.abort();
  });
  await ada.say('First');
  await expect(log(bo)).toContainText('First');
  await ada.say('Second');
  await expect(log(ada)).toContainText('Second');
  await expect(unsent(ada).last()).toBeVisible();

  await ada.page.getByRole('link', { name: 'Hexmoot home' }).click();
  await ada.page.unrouteAll();
  await expect(log(bo).getByRole('article')).toHaveText([/First/, /Second/]);
});
