import { expect, test } from './support/fixtures';
import { Person, startMatch } from './support/Person';
import { firstAsked, obey } from './support/play';

test('a lost connection shows a banner, and mends itself after a restart', async ({
  visitor,
  server,
}) => {
  const person = await visitor();
  await person.button('Play against bots').click();
  const placeCamp = 'Place your first Camp on a lit corner.';
  await expect(person.prompt).toHaveText(placeCamp);

  const banner = person.page.getByRole('alert').filter({ hasText: 'Connection lost' });
  await server.kill();
  await expect(banner).toBeVisible();
  await server.start();
  await expect(banner).toBeHidden();

  await obey(person, placeCamp);
  await expect(person.prompt).toHaveText('Place a Trail beside your new Camp.');
});

test('the old tab is told when a new one takes the seat, and can take it back', async ({
  visitor,
}) => {
  const oldTab = await visitor();
  await oldTab.createRoom();
  const newTab = new Person(await oldTab.page.context().newPage());
  await newTab.page.goto(oldTab.page.url());

  const notice = 'This seat is now open in another tab';
  await expect(oldTab.page.getByText(notice)).toBeVisible();
  await expect(newTab.panel('Seats')).toContainText('You · Host');

  await oldTab.button('Play here instead').click();
  await expect(newTab.page.getByText(notice)).toBeVisible();
  await expect(oldTab.panel('Seats')).toBeVisible();
});

test('a pause says why and for how long, and ends when the player returns', async ({ visitor }) => {
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
  await startMatch(ada, bo, 1);
  const { person: absent, prompt } = await firstAsked([ada, bo]);
  const pause = (absent === ada ? bo : ada).panel('The match is paused');

  await absent.page.getByRole('link', { name: 'Hexmoot home' }).click();
  await expect(pause).toContainText(/must act, but is away.*in \d:\d\d/);

  await absent.button(/^Back to /).click();
  await expect(pause).toBeHidden();
  await expect(absent.prompt).toHaveText(prompt);
});
