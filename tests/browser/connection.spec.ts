import { allowBacklog } from './support/backlog';
import { expect, test } from './support/fixtures';
import { Person } from './support/Person';
import { firstAsked, answerPrompt } from './support/play';
import { startWithBot } from './support/position';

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

  await answerPrompt(person, placeCamp);
  await expect(person.prompt).toHaveText('Place a Trail beside your new Camp.');
});

test('a move outlasts gateways that send the socket on, and no banner shows', async ({
  visitor,
}) => {
  const ada = await visitor('Ada');
  const { page } = ada;
  const refusal = { code: 'reconnect', message: 'Connect again to go on.', retryable: true };
  // The first socket ends on the move, and the next three on their greeting.
  let sentOn = 0;
  await page.routeWebSocket('**/api/v1/ws', (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => {
      const isDue = sentOn === 0 ? frame.includes('"type":"move"') : sentOn < 4;
      if (!isDue) return server.send(frame);
      sentOn++;
      socket.send(JSON.stringify({ type: 'closed', refusal }));
    });
  });
  await page.reload();
  await ada.button('Play against bots').click();
  const placeCamp = 'Place your first Camp on a lit corner.';
  await expect(ada.prompt).toHaveText(placeCamp);
  const seen = await page.evaluateHandle(() => {
    const seen = { offline: false };
    new MutationObserver(() => {
      seen.offline ||= /Connection lost|Offline/.test(document.body.textContent);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return seen;
  });

  await answerPrompt(ada, placeCamp);
  await expect(ada.prompt).toHaveText('Place a Trail beside your new Camp.');
  expect(sentOn).toBe(4);
  expect(await seen.jsonValue()).toEqual({ offline: false });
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
  await startWithBot(ada, bo);
  const { person: absent, prompt } = await firstAsked([ada, bo]);
  const pause = (absent === ada ? bo : ada).panel('The match is paused');

  await absent.page.getByRole('link', { name: 'Hexmoot home' }).click();
  await expect(pause).toContainText(/must act, but is away.*in \d:\d\d/);

  await absent.button('Back to the room').click();
  await expect(pause).toBeHidden();
  await expect(absent.prompt).toHaveText(prompt);
});

test.describe('with bots that never wait', () => {
  test.use({ flags: { 'bot-pace-ms': 0 } });

  test('a page that is handed a whole match at once catches up', async ({ visitor }) => {
    const ada = await visitor('Ada');
    const backlog = await allowBacklog(ada.page);
    await ada.openRoom({ bots: ['easy', 'easy', 'easy'] });
    await ada.start();

    await backlog.begin();
    await ada.forfeit();
    expect(await backlog.deliverOnceItHas('"stage":"post_game"')).toBeGreaterThan(100);
    await expect(ada.page.getByRole('heading', { level: 1 })).toContainText('wins');
  });
});

test.describe('once the grace period is over', () => {
  test.use({ flags: { 'grace-ms': 2_000 } });

  /** Leaves the guest's page for the home page at a moment when the table waits for them. */
  async function walkAway(host: Person, guest: Person) {
    await startWithBot(host, guest);
    for (;;) {
      const { person, prompt } = await firstAsked([host, guest]);
      if (person === guest) break;
      await answerPrompt(host, prompt);
    }
    await guest.page.getByRole('link', { name: 'Hexmoot home' }).click();
  }

  test('the host can seat a bot, and the owner can take the seat back', async ({ visitor }) => {
    const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
    await walkAway(ada, bo);
    await ada.button('Seat a bot').click();
    const standIn = ada.page.getByRole('img', { name: 'Away: a bot plays' });
    await expect(standIn).toBeVisible();
    await expect(ada.panel('Log')).toContainText('Bo built a Camp');

    await bo.button('Back to the room').click();
    await expect(standIn).toBeHidden();
  });

  test('the host can end the match', async ({ visitor }) => {
    const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
    await walkAway(ada, bo);
    await ada.button('Stop the match').click();
    await ada.button('Stop the match', ada.page.getByRole('dialog')).click();
    await expect(ada.page.getByRole('heading', { level: 1 })).toHaveText('Nobody wins');
  });
});
