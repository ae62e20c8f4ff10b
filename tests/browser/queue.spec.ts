import { expect, test } from './support/fixtures';
import { Person } from './support/Person';
import { playToMainPhase } from './support/play';

test.use({ flags: { 'bots-offered-ms': 300 } });

test('one person queues and plays, and another finds the match and watches it', async ({
  visitor,
}) => {
  const [ada, cy] = [await visitor('Ada'), await visitor('Cy')];
  await expect(cy.panel('Public rooms')).toContainText('No public room');
  await expect(cy.page.getByLabel('Search rooms and players')).toHaveCount(0);
  await ada.queue(3);
  await ada.button('Fill with bots').click();
  await expect(ada.prompt).toBeVisible();

  await expect(cy.panel('Public rooms').getByRole('listitem')).toContainText('Ada');
  await cy.button(/^Watch: /).click();
  await expect(ada.page.getByRole('img', { name: '1 watching' })).toBeVisible();

  await playToMainPhase(ada);
  await expect(cy.prompt).toHaveText('Waiting for Ada to build, trade or end the turn.');
  await expect(cy.panel('Log')).toContainText('Ada rolled');
  await expect(cy.page.getByRole('img', { name: /^Ada’s Camp on the corner/ })).toHaveCount(2);
  await expect(cy.page.getByRole('timer', { name: 'Ada’s clock' })).toBeVisible();
  await expect(cy.page.getByRole('group', { name: /hand$/ })).toHaveCount(0);
  await expect(cy.button(/^(Roll|End turn|Forfeit)$/)).toHaveCount(0);

  await cy.page.reload();
  await expect(cy.panel('Log')).toContainText('Ada built a Camp');

  await cy.page.goto('/play');
  await cy.button('Watch a match').click();
  await expect(cy.prompt).toContainText('Waiting for Ada');
  await expect(cy.button('Finding a match · 1 of 4')).toBeVisible();
  expect([...ada.consoleErrors, ...cy.consoleErrors]).toEqual([]);
});

test('two tabs hold one place in the queue, through a refresh', async ({ visitor }) => {
  const [ada, bo, cy] = [await visitor('Ada'), await visitor('Bo'), await visitor('Cy')];
  const status = ({ page }: Person) => page.getByRole('status');
  await ada.queue(3);
  const otherTab = new Person(await ada.page.context().newPage());
  await otherTab.page.goto(ada.page.url());
  await expect(status(otherTab)).toHaveText('1 waiting, counting you');
  await bo.queue(3);
  await expect(status(bo)).toHaveText('2 waiting, counting you');
  await otherTab.page.close();

  await bo.button('Cancel').click();
  await ada.page.reload();
  await expect(status(ada)).toHaveText('1 waiting, counting you');

  await bo.button('Play now').click();
  await bo.button('Find a match').click();
  await cy.queue(3);
  for (const person of [ada, bo, cy]) await expect(person.prompt).toBeVisible();
});

test('Siege has a queue of its own, which the list of waits names', async ({ visitor }) => {
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
  await ada.button('Play now').click();
  for (const choice of ['Siege', '2'])
    await ada.button(choice, ada.page.getByRole('dialog')).first().click();
  await ada.button('Find a match').click();
  await bo.queue(2);
  await expect(bo.page.getByRole('status')).toHaveText('1 waiting, counting you');

  await bo.button('Cancel').click();
  await bo.button('Play now').click();
  await bo.button(/^Join: Siege · /).click();
  for (const { page } of [ada, bo]) await expect(page.getByText('Horde').first()).toBeVisible();
});

test('two who ask for bots see each other do so, and play together', async ({ visitor }) => {
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
  for (const person of [ada, bo]) await person.queue(4);
  await expect(ada.page.getByRole('status')).toHaveText('2 waiting, counting you');
  await ada.button('Fill with bots').click();
  await expect(ada.page.getByRole('timer')).toHaveText(/^Your match starts in \d+\ss\.$/);
  await expect(bo.page.getByRole('alert').last()).toHaveText('1 player has asked for bots.');
  await bo.button('Join them').click();
  await expect(ada.prompt).toBeVisible();
  await expect(bo.page).toHaveURL(ada.page.url());
});

test('the list of rooms is paged, searched and filtered', async ({ visitor, server }) => {
  const person = await visitor();
  const { page } = person;
  const rooms = person.panel('Public rooms').getByRole('listitem');
  for (let number = 1; number <= 13; number++) {
    const options = { seats: number === 5 ? 2 : 4 };
    const data = { player_name: 'Ada', name: `Table ${number}`, public: true, options };
    const created = await page.request.post(`${server.url}/api/v1/rooms`, { data });
    const { room, token } = (await created.json()) as { room: string; token: string };
    // A room is listed only while somebody is in it.
    await page.evaluate(
      (hello) => {
        const socket = new WebSocket(`ws://${location.host}/api/v1/ws`);
        socket.onopen = () => socket.send(JSON.stringify(hello));
      },
      { type: 'hello', room, token, client: 'host' },
    );
  }
  await person.button('Next').click();
  await expect(rooms).toHaveCount(1);
  await page.getByLabel('Search rooms and players').fill('table 1');
  await expect(rooms).toHaveCount(5);
  await page.getByLabel('Search rooms and players').clear();
  await person.button('2', person.group('Seats')).click();
  await expect(rooms).toHaveText([/Table 5/]);
  await person.button('Live').click();
  await expect(person.panel('Public rooms')).toContainText('No room fits that.');
});

test('six seats on a sea map are queued for, and listed with their map', async ({ visitor }) => {
  const [ada, cy] = [await visitor('Ada'), await visitor('Cy')];
  await ada.button('Play now').click();
  await ada.button('Shores for three').click();
  await ada.button('6', ada.page.getByRole('dialog')).click();
  const title = 'Shores for five or six';
  await expect(ada.button(title)).toHaveAttribute('aria-pressed', 'true');
  await ada.button('Find a match').click();
  await ada.button('Fill with bots').click();
  await expect(cy.panel('Public rooms').getByRole('listitem')).toContainText(`${title} · 6 seats`);
});

test('friends queue by a link, and play in one team', async ({ visitor }) => {
  const ada = await visitor('Ada', { permissions: ['clipboard-read', 'clipboard-write'] });
  const bo = await visitor('Bo');
  await ada.button('Play now').click();
  await ada.toggle('Two teams');
  await ada.button('Raise: Bring friends').click();
  await ada.button('Invite your friends').click();
  await ada.button('Copy invite link').click();

  await bo.page.goto(await ada.page.evaluate(() => navigator.clipboard.readText()));
  await bo.button('Join your friends').click();
  await expect(ada.page.getByRole('list', { name: 'Friends who wait' })).toContainText('Bo');
  await bo.button('Fill with bots').click();
  await expect(ada.group('Bo’s hand')).toBeVisible();
});
