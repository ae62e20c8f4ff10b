import { register } from './support/accounts';
import { Cluster } from './support/Cluster';
import { test as base, expect } from './support/fixtures';
import { Person } from './support/Person';
import type { Server } from './support/server';

const ABUSE = 'You are all <b>toads</b> <img src=x onerror=alert(1)>';
const REASON = 'No <i>insults</i> <script>alert(1)</script>';
/** A report keeps no address that its reporter shares. */
const ELSEWHERE = { extraHTTPHeaders: { 'X-Forwarded-For': '192.0.2.7' } };

const test = base.extend<{ cluster: Cluster }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  cluster: async ({}, use) => {
    const cluster = await Cluster.create();
    await use(cluster);
    await cluster.dispose();
  },
  // Visitors come to the first gateway, and need only its address.
  server: ({ cluster }, use) => use({ url: cluster.gateways[0] } as Server),
});

test('a guest’s abuse is reported, and a moderator on another gateway bans them for a day', async ({
  visitor,
  cluster,
}) => {
  const baseURL = cluster.gateways[1];
  const localStorage = [{ name: 'hexmoot.doublePressMs', value: '0' }];
  const otherGateway = {
    baseURL,
    storageState: { cookies: [], origins: [{ origin: baseURL, localStorage }] },
  };
  const [olga, mo] = [await visitor(), await visitor(undefined, otherGateway)];
  await register(olga, 'Olga');
  await register(mo, 'Mo');
  await cluster.makeOperator('Olga');
  await olga.page.goto('/operator');
  await expect(olga.panel('Nodes').getByRole('listitem')).toHaveText(
    Array<RegExp>(4).fill(/Ready/),
  );
  await olga.openTab('People');
  await olga.page.getByLabel('Find an account').fill('Mo');
  await olga.button('Make a moderator').click();
  await expect(olga.button('Remove the role')).toBeVisible();
  await olga.page.close();

  const [ada, rex] = [await visitor('Ada', ELSEWHERE), await visitor('Rex')];
  await rex.join(await ada.openRoom({ options: { seats: 3 }, bots: ['normal'] }));
  await ada.start(rex);
  await ada.say('Good luck');
  await expect(rex.panel('Chat')).toContainText('Good luck');
  await rex.say(ABUSE);
  await ada.panel('Chat').getByText(ABUSE).hover();
  await ada.button('Report this message from Rex').click();
  await ada.button('Send the report').click();
  await ada.button('Done').click();

  await mo.page.goto('/operator');
  await expect(mo.page.getByRole('tab')).toHaveText(['Reports', 'Log']);
  const reports = mo.panel('Open reports');
  await expect(reports.getByRole('definition')).toHaveText(['Rex', 'Ada']);
  const lines = reports.getByRole('list', { name: 'Chat' }).getByRole('listitem');
  await expect(lines).toContainText(['Ada Good luck', `${ABUSE} Reported`]);
  await mo.button('Ban').click();
  const dialog = mo.page.getByRole('dialog', { name: 'Ban Rex' });
  await dialog.getByLabel('Reason').fill(REASON);
  await expect(mo.button('1 day')).toHaveAttribute('aria-pressed', 'true');
  await expect(dialog.getByRole('switch', { name: 'Also their network address' })).toBeChecked();
  await mo.button('Ban', dialog).click();
  await expect(reports).toContainText('No report is waiting.');

  const notice = ({ page }: Person) =>
    page.getByRole('dialog', { name: 'A moderator has banned you' });
  await expect(notice(rex).getByRole('blockquote')).toHaveText(REASON);
  await expect(notice(rex)).toContainText('It lasts until');
  await expect(rex.prompt).toBeHidden();
  await expect(ada.prompt).toBeVisible();

  const newTab = new Person(await rex.page.context().newPage());
  await newTab.page.goto('/');
  await expect(notice(newTab)).toContainText(REASON);
  await newTab.button('I understand').click();
  await newTab.page.getByLabel('Your name').fill('Not Rex');
  await newTab.button('Create a room').click();
  await newTab.button('Create the room').click();
  await expect(newTab.page.getByRole('alert')).toContainText('You are banned until');

  const newBrowser = await visitor('Rex again');
  await newBrowser.button('Create a room').click();
  await newBrowser.button('Create the room').click();
  await expect(newBrowser.page.getByRole('alert')).toContainText(
    'at your network address is banned',
  );

  await mo.openTab('Log');
  const act = mo.page.getByRole('listitem').filter({ hasText: 'Mo banned Rex' });
  await expect(act).toContainText(REASON);
  await mo.button('Undo', act).click();
  await expect(act).toContainText('Undone by Mo');
  // The other gateway hears of it a moment later.
  await expect(async () => {
    await newTab.button('Create the room').click({ timeout: 1_000 });
    await expect(newTab.page).toHaveURL(/\/r\//, { timeout: 3_000 });
  }).toPass();
  await expect(newTab.panel('Seats')).toContainText('Not Rex');
});
