import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chooseInAccountMenu, PASSWORD, register, signIn } from './support/accounts';
import { expect, test } from './support/fixtures';
import { REPOSITORY } from './support/server';

const LARGE_PICTURE = join(REPOSITORY, 'services/web/public/preview.png');

test('register, change the settings, sign out and in, and delete the account', async ({
  visitor,
}) => {
  const ada = await visitor();
  const { page } = ada;
  await page.request.post('/api/v1/users', { data: { name: 'Taken', password: PASSWORD } });
  const name = page.getByRole('textbox', { name: 'Name', exact: true });

  await page.goto('/account');
  await ada.button('Sign in or register').click();
  await ada.openTab('Register');
  await name.fill('TAKEN');
  await page.getByLabel('Password').fill('short');
  await ada.button('Create the account').click();
  await expect(page.getByLabel('Password')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('Password').fill(PASSWORD);
  await ada.button('Create the account').click();
  await expect(name).toHaveAccessibleDescription('That name is taken, or looks like one that is.');
  await name.fill('Ada');
  await ada.toggle('This is a bot’s account');
  await ada.button('Create the account').click();
  await expect(ada.heading).toHaveText('Settings');

  await name.fill('Ada II');
  await ada.button('Change the name').click();
  await expect(ada.button('Ada II: your account')).toBeVisible();
  const chooser = page.locator('input[type=file]');
  await chooser.setInputFiles({
    name: 'a.png',
    mimeType: 'image/png',
    buffer: Buffer.from('words'),
  });
  await expect(page.getByRole('alert')).toContainText('not a picture');
  await chooser.setInputFiles(LARGE_PICTURE);
  await expect(page.getByRole('banner').locator('img')).toHaveJSProperty('naturalWidth', 256);

  await page.getByLabel('Label').fill('At home');
  await ada.button('Make a token').click();
  const headers = {
    Authorization: `Bearer ${await page.getByRole('status').locator('code').innerText()}`,
  };
  await expect(await page.request.get('/api/v1/me', { headers })).toBeOK();
  await ada.button('Revoke').click();
  await ada.button('Revoke', page.getByRole('dialog')).click();
  await expect(page.getByText('This account has no tokens.')).toBeVisible();

  const download = page.waitForEvent('download');
  await ada.button('Download my data').click();
  const saved: unknown = JSON.parse(await readFile(await (await download).path(), 'utf8'));
  expect(saved).toMatchObject({ account: { user: { name: 'Ada II', bot: true } }, messages: [] });

  const expectRefusalAt = async (field: string, button: string) => {
    const answer = page.waitForResponse((reply) => reply.url().endsWith('/me') && !reply.ok());
    await ada.button(button).click();
    const { message } = (await (await answer).json()) as { message: string };
    await expect(page.getByLabel(field)).toHaveAttribute('aria-invalid', 'true');
    await expect(page.getByLabel(field)).toHaveAccessibleDescription(message);
  };
  await page.getByLabel('Current password').fill('not the one');
  await page.getByLabel('New password').fill('bracken and fern');
  await expectRefusalAt('Current password', 'Change the password');
  await page.getByLabel('Current password').fill(PASSWORD);
  await ada.button('Change the password').click();
  await expect(page.getByText('Password changed')).toBeVisible();

  await chooseInAccountMenu(ada, 'Sign out');
  await signIn(ada, 'Ada II');
  await expect(page.getByRole('alert')).toContainText('do not match');
  await signIn(ada, 'ada ii', 'bracken and fern');
  await chooseInAccountMenu(ada, 'Settings');
  await ada.button('Delete my account').click();
  await page.getByLabel('Your password').fill('not the one');
  await expectRefusalAt('Your password', 'Delete it for good');
  await page.getByLabel('Your password').fill('bracken and fern');
  await ada.button('Delete it for good').click();
  await expect(ada.panel('News')).toContainText('Your account is deleted');
  await expect(ada.button('Sign in')).toBeVisible();
});

test('a seat is taken up on a second device, and taken back on the first', async ({ visitor }) => {
  const [first, second] = [await visitor(), await visitor()];
  await register(first, 'Ada');
  await first.button('Play against bots').click();
  await expect(first.prompt).toBeVisible();

  await signIn(second, 'Ada');
  await second.button('Return: Against bots', second.panel('Your matches')).click();
  await expect(second.group('Your hand')).toBeVisible();
  await expect(first.heading).toHaveText('You are playing elsewhere');

  await first.button('Play here instead').click();
  await expect(first.group('Your hand')).toBeVisible();
  await expect(second.heading).toHaveText('You are playing elsewhere');

  // Its stored token is no longer good.
  await second.page.reload();
  await expect(second.group('Your hand')).toBeVisible();
});

test.describe('with tokens that soon run out', () => {
  test.use({ flags: { 'access-token-ms': 2000 } });

  test('two tabs stay signed in through a lost answer, and sign out together', async ({
    visitor,
  }) => {
    const ada = await visitor();
    const context = ada.page.context();
    const renewals: number[] = [];
    context.on('response', (response) => {
      if (response.url().endsWith('/auth/refresh')) renewals.push(response.status());
    });
    await register(ada, 'Ada');
    const other = await context.newPage();
    await other.goto('/messages');
    await expect.poll(() => renewals.length).toBeGreaterThanOrEqual(2);
    await expect(other.getByText('No conversations yet.')).toBeVisible();
    expect(new Set(renewals)).toEqual(new Set([200]));

    // The server rotates the token, but its answer never arrives.
    await context.route('**/auth/refresh', (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await context.waitForEvent('requestfailed', (request) => request.url().endsWith('/refresh'));
    const before = renewals.length;
    await expect.poll(() => renewals.length).toBeGreaterThanOrEqual(before + 2);
    expect(new Set(renewals)).toEqual(new Set([200]));

    await chooseInAccountMenu(ada, 'Sign out');
    await expect(other.getByRole('heading', { level: 1 })).toHaveText(
      'Sign in to read your messages',
    );
  });
});

test('without accounts, a signed-in player plays as a guest and is told so', async ({
  visitor,
}) => {
  const ada = await visitor();
  await register(ada, 'Ada');
  let refusal = { code: 'unavailable', message: 'Not just now.', retryable: true };
  await ada.page.route('**/api/v1/**', (route) => {
    const needsArchive =
      route.request().headers().authorization || route.request().url().includes('/leaderboard');
    return needsArchive ? route.fulfill({ status: 503, json: refusal }) : route.continue();
  });
  await ada.createRoom();
  await expect(ada.panel('News')).toContainText('You are playing as a guest');
  await expect(ada.panel('Seats')).toContainText('Ada');

  refusal = { code: 'no_archive', message: 'None here.', retryable: false };
  await chooseInAccountMenu(ada, 'Sign out');
  for (const path of ['/sign-in', '/leaderboard', '/messages']) {
    await ada.page.goto(path);
    await expect(ada.heading).toHaveText('This server has no accounts');
  }
});
