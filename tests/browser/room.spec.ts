import { expect, test } from './support/fixtures';
import { startDuel } from './support/position';

test('an unknown code is explained', async ({ visitor }) => {
  const person = await visitor();
  await person.join('k7q-m2x');
  await expect(person.page.getByRole('alert')).toContainText('No room has that code.');
});

test('an invite link asks for the password, and refuses a wrong one', async ({ visitor }) => {
  const [host, guest] = [await visitor('Ada'), await visitor('Bo')];
  const code = await host.createRoom({ password: 'heather' });
  await guest.page.goto(`/r/${code}`);
  await guest.button('Take a seat').click();

  await guest.page.getByLabel('Password').fill('gorse');
  await guest.button('Take a seat').click();
  await expect(guest.page.getByRole('alert')).toContainText('That is not the room’s password.');

  await guest.page.getByLabel('Password').fill('heather');
  await guest.button('Take a seat').click();
  await expect(host.panel('Seats')).toContainText('Bo');
  await expect(host.panel('Seats')).toContainText('Invite somebody, or add a bot.');
  await expect(guest.panel('Seats')).toContainText('Waiting for more players.');
});

test('a full room is explained, and offered to watch', async ({ visitor }) => {
  const [host, guest] = [await visitor(), await visitor()];
  await host.createRoom();
  await host.openTab('Room');
  await host.toggle('Allow spectators');
  await host.addBots(3);
  await guest.join(host.page.url());
  await expect(guest.page.getByRole('alert')).toHaveText('Every seat in this room is taken.');
  await guest.button('Watch instead').click();
  await expect(guest.panel('Seats')).toContainText('You are watching.');
});

test('markup in names and chat is shown as text', async ({ visitor }) => {
  const [name, roomName, message] = [
    '<i>Ada</i>',
    '<marquee>Moot</marquee>',
    '<img src=x alt=hello>',
  ];
  const [host, guest] = [await visitor(name), await visitor()];
  await host.createRoom({ name: roomName, listed: true });
  await host.say(message);

  await guest.button(`Join: ${roomName}`).click();
  await expect(guest.page.getByRole('heading', { level: 1 })).toHaveText(roomName);
  await expect(guest.panel('Seats')).toContainText(name);
  await expect(guest.panel('Chat')).toContainText(`${name} ${message}`);
  await expect(guest.page.locator('i, marquee, img')).toHaveCount(0);
});

test('the host sets options, hands the role on, and is removed until readmitted', async ({
  visitor,
}) => {
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
  await bo.join(await ada.createRoom());
  await bo.button('Purple').click();
  await expect(ada.button('Purple')).toBeDisabled();

  await bo.button('I’m ready').click();
  await expect(ada.panel('Seats').getByText('Ready', { exact: true })).toBeVisible();
  await Promise.all([ada.openTab('Rules'), bo.openTab('Rules')]);
  await ada.button('Raise: Points to win').click();
  await expect(bo.group('Points to win')).toContainText('11');
  await expect(bo.button('I’m ready')).toBeVisible();

  await ada.button('Make Bo the host').click();
  await bo.button('Remove Ada').click();
  await expect(ada.page.getByText('The host has removed you from the room.')).toBeVisible();
  await ada.button('Take a seat').click();
  await expect(ada.page.getByRole('alert')).toContainText('has not let you back in');
  await bo.button('1 removed').click();
  await bo.button('Let back in: Ada').click();
  await expect(bo.page.getByRole('dialog')).toHaveCount(0);

  // Nobody passes for another player.
  await ada.page.getByLabel('Your name').fill('Bo');
  await ada.button('Take a seat').click();
  const name = ada.page.getByLabel('Your name and colour');
  await expect(name).toHaveValue('Bo (2)');
  await name.fill('BO');
  await name.press('Enter');
  await expect(ada.page.getByRole('alert')).toContainText('That name is taken');
  await expect(name).toHaveValue('Bo (2)');

  await bo.button('Leave').click();
  await expect(bo.button('Play against bots')).toBeVisible();
});

test('the preview paints no start in a player’s colour', async ({ visitor }) => {
  const ada = await visitor('Ada');
  await ada.openRoom({ options: { start: 'fair' }, bots: ['easy', 'easy', 'easy'] });
  await expect(ada.panel('Preview')).toContainText('4 starts');
  const numerals = ada.panel('Preview').locator('g:has(> text[font-size="40"]) > path[fill]');
  await expect(numerals).toHaveCount(8);
  const fills = await numerals.evaluateAll((all) => all.map((each) => each.getAttribute('fill')));
  expect(new Set(fills).size).toBe(1);
  await expect(ada.panel('Seats').locator(`[fill="${fills[0]}"]`)).toHaveCount(0);
});

test('a player on the replay keeps their place, and is told of a rematch', async ({ visitor }) => {
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
  let socketsOfBo = 0;
  await startDuel(ada, bo);
  await ada.forfeit();
  bo.page.on('websocket', () => socketsOfBo++);

  await bo.button('Watch the replay').click();
  await expect(bo.heading).toContainText('Replay');
  await bo.page.goBack();
  await expect(bo.heading).toHaveText('You win!');
  await bo.button('Watch the replay').click();
  await bo.button('Back to the room').click();
  await bo.button('Watch the replay').click();
  expect(socketsOfBo).toBe(0);

  await bo.button('Next move').click();
  await expect(bo.page).toHaveURL(/\/matches\/\w+\?move=1$/);
  await bo.page.reload();
  await ada.button('Rematch').click();
  await expect(bo.page.getByRole('alert')).toContainText('The host has called a rematch.');
  await expect(bo.heading).toContainText('Replay');
  await expect(ada.panel('Seats')).not.toContainText('Away');
  await bo.button('Join it').click();
  await ada.start(bo);
});
