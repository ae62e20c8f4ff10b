import type { Conversation } from '../../services/web/src/api/protocol/generated';
import { befriend, register } from './support/accounts';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import type { Person } from './support/Person';
import { expectFitsPhone } from './support/phoneLayout';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const [WIDE_NAME, OTHER_WIDE_NAME] = ['W'.repeat(32), 'M'.repeat(32)];

async function expectFitsAndAccessible({ page }: Person) {
  await expect(page.getByText('Loading…')).toHaveCount(0);
  await expectFitsPhone(page);
  await expectAccessible(page);
}

test('on a small phone: a rated match reaches the profile and the leaderboard', async ({
  visitor,
  server,
}) => {
  const [ada, bo] = [await visitor(undefined, SMALL_PHONE), await visitor()];
  const { page } = ada;
  await ada.button('Play now').click();
  await expect(page.getByRole('switch', { name: 'Rated' })).toBeDisabled();
  await page.goto('/sign-in');
  await ada.openTab('Register');
  await ada.button('Create the account').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await expectFitsAndAccessible(ada);

  const [adas, bos] = [await register(ada, WIDE_NAME), await register(bo, OTHER_WIDE_NAME)];
  for (const person of [ada, bo]) await person.queue(2, { rated: true });
  await expect(ada.button('Accept')).toBeVisible();
  await expectFitsAndAccessible(ada);
  for (const person of [ada, bo]) await person.button('Accept').click();
  await expect(ada.prompt).toBeVisible();
  await bo.forfeit();
  const history = () => adas.ask<{ items: unknown[] }>('GET', `/users/${adas.id}/matches`);
  await expect.poll(async () => (await history()).items).toHaveLength(1);

  await page.goto(`/users/${adas.id}`);
  await expect(page.getByRole('definition').first()).toHaveText(/^\d+\? Provisional: 1 of 10/);
  await expect(page.getByText('1 of 1 finished')).toBeVisible();
  await ada.panel('Seasons').getByRole('link', { name: '1 of 5 placement matches' }).click();
  await expect(page.getByText('Nobody has a rank in this season yet.')).toBeVisible();
  await expect(page.getByText('1 of 5 placement matches')).toBeVisible();
  await expectFitsAndAccessible(ada);
  await ada.button('All time').click();
  await expect(page.getByText('Nobody has a settled rating yet.')).toBeVisible();
  await expect(page.getByRole('main')).toContainText(/listed after 10 rated.*still provisional/);
  await server.settleRatings();
  await page.reload();
  const ranking = page.getByRole('list', { name: 'Ranking' }).getByRole('listitem');
  await expect(ranking).toContainText([/100% won 100% finished/, /0% won 0% finished/]);
  await expectFitsAndAccessible(ada);
  await ranking.getByRole('link', { name: WIDE_NAME }).click();
  const match = ada.panel('Matches').getByRole('link');
  await expect(match).toContainText(/^Won.*Rated.*Rating \+\d+/);
  await expect(match).toHaveAttribute('href', /^\/matches\/[0-9a-f]{24}$/);
  await expect(ada.panel('Achievements')).toContainText('1 of 12');
  await expect(ada.panel('Rating over time')).toContainText('Match 1 of 1 1029 +29');
  await expect(ada.panel('Rivals').getByRole('cell')).toHaveText(['1', '1', '0']);
  await expectFitsAndAccessible(ada);

  await bos.ask('PUT', `/me/friends/${adas.id}`);
  await page.goto(`/users/${bos.id}`);
  await expect(ada.button('Accept as a friend')).toBeVisible();
  await expectFitsPhone(page);
  await page.goto('/people');
  await expect(ada.panel('Asking to be friends')).toBeVisible();
  await expectFitsAndAccessible(ada);
});

test('on a small phone: the menu, messages, settings and the operator’s page', async ({
  visitor,
  server,
}) => {
  const [ada, bo] = [await visitor(undefined, SMALL_PHONE), await visitor()];
  const { page } = ada;
  const [adas, bos] = [await register(ada, WIDE_NAME, true), await register(bo, OTHER_WIDE_NAME)];
  await server.makeOperator(WIDE_NAME);
  await befriend(adas, bos);
  const { id } = await adas.ask<Conversation>('POST', '/conversations', {
    name: WIDE_NAME,
    members: [bos.id],
  });
  const messages = `/conversations/${id}/messages`;
  await adas.ask('POST', messages, { text: 'Shall we play tonight?' });
  await bos.ask('POST', messages, { text: WIDE_NAME.repeat(3) });
  await bos.ask('POST', messages, { room: 'K7QM2X' });
  const subject = { type: 'message', conversation: id, number: 2 };
  await adas.ask('POST', '/reports', { subject, reason: WIDE_NAME.repeat(2) });
  await ada.createRoom({ name: WIDE_NAME });

  await page.goto('/');
  await expect(ada.button(`Return: ${WIDE_NAME}`, ada.panel('Your matches'))).toBeVisible();
  await expectFitsPhone(page);
  await ada.button('Menu, 2 new').click();
  await expectFitsAndAccessible(ada);
  await page.getByRole('link', { name: 'Messages 2 unread' }).click();
  await expect(page.getByRole('list', { name: 'Conversations' })).toBeVisible();
  await expectFitsAndAccessible(ada);
  await ada.button('New conversation').click();
  await page.getByRole('checkbox').click();
  await expectFitsAndAccessible(ada);
  await ada.button('Close').click();
  await page.getByRole('link', { name: WIDE_NAME }).click();
  await expect(ada.button('Join room K7QM2X')).toBeInViewport();
  await expect(ada.button('Send')).toBeInViewport();
  await expectFitsAndAccessible(ada);
  await ada.button('Members').click();
  await expectFitsPhone(page);

  await page.goto('/account');
  await page.getByLabel('Label').fill(WIDE_NAME);
  await ada.button('Make a token').click();
  await expect(ada.button('Revoke')).toBeVisible();
  await expectFitsAndAccessible(ada);
  await page.goto('/operator?tab=reports');
  await expect(ada.button('Ban')).toBeVisible();
  await expectFitsAndAccessible(ada);
  await ada.button('Warn').click();
  await page.getByRole('textbox', { name: 'Reason' }).fill(WIDE_NAME.repeat(4));
  await expectFitsPhone(page);
  await ada.button('Warn', page.getByRole('dialog')).click();
  await expect(page.getByText('No report is waiting.')).toBeVisible();
  for (const tab of ['overview', 'rooms', 'log', 'people', 'site']) {
    await page.goto(`/operator?tab=${tab}`);
    await expect(page.getByRole('tabpanel').getByRole('heading').first()).toBeVisible();
    await expect(page.getByText('Loading…')).toHaveCount(0);
    await expectFitsPhone(page);
  }
});
