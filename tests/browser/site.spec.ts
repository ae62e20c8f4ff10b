import type { Invitation, Page, Report } from '../../services/web/src/api/protocol/generated';
import { PASSWORD, register, signIn } from './support/accounts';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { expectMatchLayout } from './support/matchLayout';
import type { Person } from './support/Person';
import { expectFitsPhone } from './support/phoneLayout';
import type { Server } from './support/server';
import { answerProvider, withProvider } from './support/withProvider';

const MARKUP = '<img src=x onerror=alert(1)><script>alert(2)</script>';

/** Signs the person in as an operator, and gives the way to ask as that. */
async function asOperator(person: Person, server: Server) {
  const { ask } = await register(person, 'Olga');
  await server.makeOperator('Olga');
  return ask;
}

const bar = ({ page }: Person, name: string) => page.getByRole('complementary', { name });
const dialog = ({ page }: Person, name: string) => page.getByRole('dialog', { name });
const expectInert = ({ page }: Person) =>
  expect(
    page.locator('#root').locator('script, img[onerror], a[href^="javascript" i]'),
  ).toHaveCount(0);

test('notices reach every page, and a match outlasts maintenance and a restart', async ({
  visitor,
  server,
}) => {
  const [ada, bo, olga] = [await visitor('Ada'), await visitor('Bo', PHONE), await visitor()];
  const ask = await asOperator(olga, server);
  await ada.hostDuel('Long table');
  await bo.page.goto('/learn');

  await ask('PUT', '/site/announcement', {
    text: `The cup begins at eight, and all are welcome. ${MARKUP}`,
    minutes: 60,
  });
  await ask('PUT', '/site/maintenance', {
    text: 'A new disk.',
    starts_in_minutes: 10,
    lasts_minutes: 30,
  });
  for (const person of [ada, bo]) {
    await expect(bar(person, 'Announcement')).toContainText(MARKUP);
    await expect(bar(person, 'Maintenance')).toContainText(/Maintenance in (10:00|9:\d\d)/);
    await expectInert(person);
  }
  await expectMatchLayout(ada.page);
  await expectAccessible(ada.page);
  await bo.button('Read all of it', bar(bo, 'Announcement')).click();
  await bo.button('Close', dialog(bo, 'Announcement')).click();
  await bo.button('Dismiss').click();
  await bo.page.goto('/');
  await bo.button('Play against bots').click();
  await expect(bo.page.getByRole('alert')).toContainText('No new match can start');
  await expect(bar(bo, 'Announcement')).toBeHidden();

  await server.kill('SIGTERM');
  await expect(ada.page.getByRole('alert')).toContainText('restarting. The match is safe');
  await expectAccessible(ada.page);
  await server.start();
  await expect(ada.page.getByRole('alert')).toBeHidden();
  await ada.forfeit();
  await expect(ada.standings).toBeVisible();
  await ask('DELETE', '/site/maintenance');
  await expect(bar(ada, 'Maintenance')).toBeHidden();
});

test('the site has its own name, contact and pages, which carry no script', async ({
  visitor,
  server,
}) => {
  const [bo, olga] = [await visitor('Bo', PHONE), await visitor()];
  const ask = await asOperator(olga, server);
  const name = '"><script>alert(1)</script> Games Club';
  const markdown = `## Fair play\n\nBe **kind**, and [read on](javascript:alert(1)).\n\n- No insults\n- No spam\n\n${MARKUP}`;
  await ask('PUT', '/site', { name, contact: 'javascript:alert(1)' });
  await ask('PUT', '/site/pages/terms', { markdown });

  const footer = bo.page.getByRole('contentinfo');
  await expect(bo.page).toHaveTitle(`${name}: settle an island with friends or bots`);
  await expect(footer.getByRole('link')).toHaveText(['Terms of use', 'Check the dice', 'API']);
  await footer.getByRole('link', { name: 'Terms of use' }).click();
  await expect(bo.page).toHaveURL('/terms');
  await bo.page.reload();
  await expect(bo.page).toHaveTitle(`Terms of use · ${name}`);
  await expect(bo.page.getByRole('link', { name: `${name} home` })).toBeVisible();
  await expect(bo.page.getByRole('heading', { name: 'Fair play' })).toBeVisible();
  await expect(bo.page.getByRole('article')).toContainText(MARKUP);
  await expect(footer).toContainText('Contact: javascript:alert(1)');
  await expectInert(bo);
  await expectAccessible(bo.page);
  await bo.page.goto('/imprint');
  await expect(bo.heading).toHaveText('There is no such page');
  await expectFitsPhone(bo.page);
});

test('a guest is reported, and is told of a warning, a mute and a ban', async ({
  visitor,
  server,
}) => {
  const [ada, bo, olga] = [await visitor('Ada'), await visitor('Bo', PHONE), await visitor()];
  const ask = await asOperator(olga, server);
  await ask('PUT', '/site', { name: null, contact: 'help@example.org' });
  await ask('PUT', '/site/words', { refused_words: ['turnip'], reserved_names: [] });
  await bo.join(await ada.createRoom());
  await ada.say('Good luck!');
  await bo.say('You turnip');
  await expect(bo.panel('Chat').getByRole('alert')).toContainText('“turnip” is not allowed');
  await expect(bo.page.getByRole('textbox', { name: 'Message' })).toHaveValue('You turnip');
  await expectFitsPhone(bo.page);
  await bo.say('You fool');

  await ada.button('Report this message from Bo').click();
  await expect(dialog(ada, 'Report this message')).toContainText('those around it');
  await expectAccessible(ada.page);
  await ada.button('Send the report').click();
  await ada.button('Done').click();
  await ada.button('Hide or report messages from Bo').click();
  await ada.button('Report Bo').click();
  await ada.page.getByLabel('What is wrong?').fill('Rude');
  await ada.button('Send the report').click();
  await ada.button('Done').click();
  const { items } = await ask<Page<Report>>('GET', '/reports');
  expect(items).toMatchObject([
    { subject: { type: 'chat_line' }, reporter: { name: 'Ada' }, quote: 'You fool' },
    { subject: { type: 'player' }, accused_name: 'Bo', reason: 'Rude' },
  ]);
  const target = { type: 'report', report: items[0].id };
  const impose = (kind: string, reason: string, minutes?: number) =>
    ask('POST', '/sanctions', { kind, target, reason, minutes, by_address: false });

  await impose('warning', MARKUP);
  await expect(dialog(bo, 'has warned you')).toContainText(MARKUP);
  await expect(dialog(bo, 'has warned you').getByRole('link')).toHaveAttribute(
    'href',
    'mailto:help@example.org',
  );
  await expectInert(bo);
  await expectAccessible(bo.page);
  await bo.button('I understand').click();
  await impose('mute', 'No insults, please.', 60);
  await expect(dialog(bo, 'has muted you')).toContainText('It lasts until');
  await bo.button('I understand').click();
  await bo.page.reload();
  await expect(bo.panel('Chat')).toContainText(/You are muted until .*No insults, please/);
  await expect(bo.page.getByRole('textbox', { name: 'Message' })).toBeHidden();
  await expect(bo.page.getByRole('dialog')).toBeHidden();
  await expectAccessible(bo.page);

  await impose('ban', 'Enough.');
  await expect(dialog(bo, 'has banned you')).toContainText(/Enough.*It has no end/);
  await bo.page.goto('/learn');
  await expect(dialog(bo, 'has banned you')).toBeVisible();
});

withProvider(
  'an invitation lets one sign up, by password or provider, and guests only watch',
  async ({ visitor, server }) => {
    const olga = await visitor();
    const ask = await asOperator(olga, server);
    await ask('PUT', '/site/pages/terms', { markdown: 'Be kind.' });
    const code = await olga.createRoom({ listed: true });
    await server.kill('SIGTERM');
    await server.start({ 'sign-up': 'invitation', 'no-guests': true });
    const { token } = await ask<Invitation>('POST', '/invitations', {
      label: 'Club',
      uses: 2,
      days: 1,
    });

    const ada = await visitor();
    const { page } = ada;
    await expect(page.getByText('No account needed')).toBeHidden();
    await ada.button('Play now').click();
    await expect(page.getByText('you need an account to play')).toBeVisible();
    await ada.openTab('Register');
    await expect(page.getByText('New accounts here are by invitation')).toBeVisible();
    await expectAccessible(page);
    await page.goto(`/sign-in#invitation=${token}`);
    await expect(page.getByRole('main').getByRole('link', { name: 'Terms of use' })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Ada');
    await page.getByLabel('Password').fill(PASSWORD);
    await ada.button('Create the account').click();
    await expect(ada.button('Ada: your account')).toBeVisible();

    const bo = await visitor();
    await bo.page.goto(`/sign-in#invitation=${token}`);
    await bo.button('Continue with Club').click();
    await answerProvider(bo, 'Bo');
    await expect(
      bo.page.getByRole('main').getByRole('link', { name: 'Terms of use' }),
    ).toBeVisible();
    await bo.button('Create the account').click();
    await expect(bo.button('Bo: your account')).toBeVisible();

    const guest = await visitor();
    await guest.page.goto(`/r/${code}`);
    await expect(guest.heading).toHaveText('Sign in to play');
    await guest.button('Watch instead').click();
    await guest.button('Sign in to write here').click();
    await signIn(guest, 'Ada');
    await guest.say('Hello');
    await expect(guest.panel('Spectators’ chat')).toContainText('Ada Hello');
  },
);
