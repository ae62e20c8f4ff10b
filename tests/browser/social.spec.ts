import type { Conversation } from '../../services/web/src/api/protocol/generated';
import { befriend, chooseInAccountMenu, register, signIn } from './support/accounts';
import { expect, test } from './support/fixtures';
import type { Person } from './support/Person';

const MARKED_NAME = '<b>Bo</b>';
const MARKED_TEXT = '<img src=x onerror=alert(1)> & <i>hello</i>';

const log = ({ page }: Person) => page.getByRole('log', { name: 'Messages' });
const follow = ({ page }: Person, name: string | RegExp) =>
  page.getByRole('link', { name }).first().click();

async function chooseForMessage(person: Person, text: string, item: string) {
  const message = log(person).getByRole('article').filter({ hasText: text });
  await person.button('More about this message', message).click();
  await person.button(item, message).click();
}

async function report(person: Person, text: string) {
  await chooseForMessage(person, text, 'Report');
  await person.page.getByLabel('What is wrong?').fill('It is rude.');
  await person.button('Send the report').click();
  await person.button('Done').click();
}

/** Goes to a page with another socket. Until that listens, a message is counted but does not pop up. */
async function listeningAfter({ page }: Person, go: () => Promise<void>) {
  const listening = new Promise<void>((heard) => {
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => payload.includes('"listening"') && heard()),
    );
  });
  await go();
  await listening;
}

const confirm = (person: Person, action: string) =>
  person.button(action, person.page.getByRole('dialog').last()).click();

test('two users become friends, write, invite and block, all live', async ({ visitor }) => {
  const [ada, bo] = [await visitor(), await visitor()];
  await register(ada, 'Ada');
  await register(bo, MARKED_NAME);

  await follow(ada, 'People');
  await ada.page.getByLabel('Search by name').fill('<B>b');
  await expect(ada.panel('Find people').getByRole('listitem')).toHaveCount(1);
  await ada.button('Add friend').click();
  await listeningAfter(bo, () => follow(bo, /People 1 asking/));
  await bo.button('Accept', bo.panel('Asking to be friends')).click();
  await expect(ada.panel('Friends')).toContainText(`${MARKED_NAME} Online`);

  await ada.button('Message', ada.panel('Friends')).click();
  await ada.say(MARKED_TEXT);
  await expect(bo.panel('News')).toContainText(MARKED_TEXT);
  await expect(bo.page.getByRole('link', { name: 'Messages 1 unread' })).toBeVisible();
  await bo.button('Read').click();
  await expect(log(bo)).toContainText(MARKED_TEXT);
  await expect(bo.page.getByRole('link', { name: 'Messages', exact: true })).toBeVisible();
  await bo.say('Well met');
  await expect(log(ada)).toContainText(MARKED_NAME);
  await expect(bo.page.getByRole('list', { name: 'Conversations' })).toContainText('You: Well met');
  await expect(log(ada).locator('b, i, img')).toHaveCount(0);

  await chooseForMessage(bo, 'Well met', 'Edit');
  await bo.page.getByRole('dialog').getByRole('textbox').fill('Good day');
  await bo.page.keyboard.press('Enter');
  await expect(log(ada)).toContainText('Good day (edited)');
  await chooseForMessage(bo, 'Good day', 'Delete');
  await confirm(bo, 'Delete');
  await expect(log(ada)).not.toContainText('Good day');

  // The invitation finds its reader in a match, on that match's socket.
  await listeningAfter(bo, () => follow(bo, 'Hexmoot home'));
  await listeningAfter(bo, () => bo.button('Play against bots').click());
  await expect(bo.prompt).toBeVisible();
  let socketsOpened = 0;
  bo.page.on('websocket', () => socketsOpened++);
  await follow(ada, 'Hexmoot home');
  const code = await ada.createRoom();
  await ada.button('Invite a friend').click();
  await ada.button('Invite').click();
  await ada.button('Close').click();
  await expect(bo.panel('News')).toContainText(`Invites you to room ${code}`);
  expect(socketsOpened).toBe(0);
  await bo.button('Join', bo.panel('News')).click();
  await bo.button('Take a seat').click();
  await expect(ada.panel('Seats')).toContainText(MARKED_NAME);

  for (const [person, other] of [
    [ada, MARKED_NAME],
    [bo, 'Ada'],
  ] as const) {
    await follow(person, 'Messages');
    await follow(person, other);
    await expect(person.button(`Join room ${code}`)).toBeVisible();
  }
  await bo.button('More about Ada').click();
  await bo.button('Block').click();
  await confirm(bo, 'Block');
  await expect(bo.button('Unblock')).toBeVisible();
  await report(bo, MARKED_TEXT);
  await ada.say('Are you there?');
  await expect(ada.page.getByRole('alert')).toHaveText('That person cannot be reached.');
  await bo.button('Unblock').click();
  await expect(log(bo)).toContainText(MARKED_TEXT);
  await ada.button('Send').click();
  await expect(log(bo)).toContainText('Are you there?');
});

test('a group is formed, paged through, renamed and left, and disturbs nobody who wants peace', async ({
  visitor,
}) => {
  const [ada, bo] = [await visitor(), await visitor()];
  const [adas, bos] = [await register(ada, 'Ada'), await register(bo, 'Bo')];
  await befriend(adas, bos);
  await chooseInAccountMenu(bo, 'Settings');
  await bo.button('Busy').click();
  await expect(bo.button('Busy')).toHaveAttribute('aria-pressed', 'true');

  await follow(ada, 'Messages');
  await ada.button('New conversation').click();
  await ada.page.getByRole('checkbox', { name: 'Bo' }).click();
  await ada.page.getByLabel('Group name').fill('Thursday');
  await ada.button('Create the group').click();
  await expect(log(ada)).toBeVisible();
  const messages = `/conversations/${ada.page.url().split('/').at(-1)}/messages`;
  for (let line = 1; line <= 35; line++) await adas.ask('POST', messages, { text: `Line ${line}` });

  await expect(bo.page.getByRole('link', { name: 'Messages 35 unread' })).toBeVisible();
  await expect(bo.panel('News')).toBeEmpty();
  await follow(bo, 'Messages');
  await follow(bo, 'Thursday');
  await expect(log(bo).getByText('Line 35')).toBeInViewport();
  await expect(log(bo).getByRole('article')).toHaveCount(30);
  await bo.button('Show earlier messages').click();
  await expect(log(bo).getByRole('article')).toHaveCount(35);

  await ada.button('Members').click();
  await ada.page.getByLabel('Group name').fill('Friday');
  await ada.button('Rename').click();
  await expect(bo.panel('Conversation')).toContainText('Friday');
  await ada.button('Remove').click();
  await expect(bo.page.getByRole('alert')).toHaveText('You are not in this conversation.');
  await ada.button('Add').click();
  await expect(log(bo)).toHaveText('No messages here yet.');
  await ada.button('Leave the group').click();
  await confirm(ada, 'Leave the group');
  await expect(ada.page.getByText('No conversations yet.')).toBeVisible();
  await expect(bo.panel('Conversation')).toContainText('1 member');
});

test('a block holds in groups and rooms, and what it hides can be reported', async ({
  visitor,
}) => {
  const [ada, bo] = [await visitor(), await visitor()];
  const [adas, bos] = [await register(ada, 'Ada'), await register(bo, 'Bo')];
  await befriend(adas, bos);
  const group = { name: 'Thursday', members: [bos.id] };
  const { id } = await adas.ask<Conversation>('POST', '/conversations', group);
  await bos.ask('POST', `/conversations/${id}/messages`, { text: 'You play badly' });
  await adas.ask('PUT', `/me/blocks/${bos.id}`);

  await ada.page.goto(`/messages/${id}`);
  await expect(log(ada)).toHaveText('No messages here yet.');
  await ada.button('More about this group').click();
  await ada.button('Show blocked people’s messages').click();
  await report(ada, 'You play badly');

  await follow(ada, 'Hexmoot home');
  await bo.join(await ada.createRoom());
  await expect(bo.page.getByRole('alert')).toHaveText('You cannot join this host’s room.');
  await ada.button('Leave').click();
  await ada.join(await bo.createRoom());
  await expect(bo.panel('Seats')).toContainText('Ada');
  await bo.say('Still badly');
  await expect(log(bo)).toContainText('Bo Still badly');
  await ada.say('How quiet');
  await expect(log(ada)).toHaveText('Ada How quiet');

  // An invitation that is still on the screen is not for the next person at the browser.
  await adas.ask('DELETE', `/me/blocks/${bos.id}`);
  await bos.ask('POST', `/conversations/${id}/messages`, { room: 'K7QM2X' });
  await expect(ada.panel('News')).toContainText('Invites you');
  await chooseInAccountMenu(ada, 'Sign out');
  await expect(ada.panel('News')).toBeEmpty();
});

test('an operator closes a room, acts on a report, and lifts the ban', async ({
  visitor,
  server,
}) => {
  const [ada, bo] = [await visitor(), await visitor()];
  const [adas, bos] = [await register(ada, 'Ada'), await register(bo, MARKED_NAME)];
  await befriend(adas, bos);
  const code = await bo.createRoom();
  const { id } = await bos.ask<Conversation>('POST', '/conversations', { members: [adas.id] });
  await bos.ask('POST', `/conversations/${id}/messages`, { text: MARKED_TEXT });

  await ada.page.goto(`/messages/${id}`);
  await report(ada, MARKED_TEXT);
  await ada.page.goto('/operator');
  await expect(ada.heading).toHaveText('This page is for operators');
  await server.makeOperator('Ada');
  await ada.page.goto('/operator?tab=rooms');

  const reports = ada.panel('Open reports');
  await ada.button('Look inside').click();
  await ada.button('Close the room').click();
  await expect(ada.page.getByRole('dialog').last()).toContainText(code);
  await confirm(ada, 'Close the room');
  await expect(bo.page.getByText('An operator has closed this room.')).toBeVisible();

  await follow(bo, 'Hexmoot home');
  await bo.createRoom();
  await ada.openTab('Reports');
  await expect(reports.getByRole('blockquote')).toHaveText(MARKED_TEXT);
  await ada.button('Ban').click();
  await ada.page.getByRole('textbox', { name: 'Reason' }).fill('Rudeness');
  await confirm(ada, 'Ban');
  await expect(bo.page.getByRole('dialog')).toContainText('Rudeness');
  await bo.button('I understand').click();
  await expect(bo.heading).toHaveText('You have lost your seat');
  await expect(reports).toContainText('No report is waiting.');

  await follow(ada, 'People');
  await expect(ada.panel('Friends')).toContainText('No friends here yet.');
  await ada.page.goto(`/messages/${id}`);
  await ada.say('No hard feelings?');
  await expect(ada.page.getByRole('alert')).toContainText(/banned|cannot be reached/);
  await ada.page.goto('/operator?tab=people');
  await ada.button('Banned').click();

  await signIn(bo, MARKED_NAME);
  await expect(bo.page.getByRole('alert')).toContainText(/You are banned until.*Rudeness/);
  await ada.button('Lift the ban').click();
  await expect(ada.panel('Accounts')).toContainText('There are none.');
  await signIn(bo, MARKED_NAME);
  await expect(bo.button(`${MARKED_NAME}: your account`)).toBeVisible();
});
