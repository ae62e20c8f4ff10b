import { expect, PHONE, test } from './support/fixtures';
import type { Person } from './support/Person';

test.use({ flags: { 'bots-offered-ms': 300 } });

const pill = ({ page }: Person) => page.getByRole('complementary', { name: 'Queue' });

test('three with different wishes find one match, though two are busy elsewhere', async ({
  visitor,
}) => {
  const [ada, bo, cy] = [await visitor('Ada', PHONE), await visitor('Bo'), await visitor('Cy')];

  await test.step('one plays bots, under a pill that covers nothing and outlasts a refresh', async () => {
    await ada.queue(4);
    await ada.button('Play against bots').tap();
    await expect(ada.prompt).toBeVisible();
    await ada.page.reload();
    await expect(pill(ada)).toHaveText('Finding a match · 1 of 4');
    const line = await pill(ada).boundingBox();
    const header = await ada.page.locator('header').first().boundingBox();
    expect(header?.y).toBeGreaterThanOrEqual(line ? line.y + line.height : Infinity);
  });

  await test.step('the next sees that wait, joins it in one click, and goes home', async () => {
    await bo.button('Play now').click();
    await expect(bo.panel('Waiting now')).toContainText('1 player waits');
    await bo.button('Join: Any map · 4 seats · Any clock').click();
    await expect(pill(ada)).toHaveText('A match could start');
    await bo.page.goBack();
    await expect(bo.page.getByText('3 online · 1 playing')).toBeVisible({ timeout: 15_000 });
  });

  await test.step('a third wants three seats, and the others agree from where they are', async () => {
    await cy.queue(3);
    await expect(cy.page.getByRole('alert')).toContainText('starts if 2 more players agree');
    await bo.button('A match could start').click();
    await bo.button('Agree to start with 3').click();
    await ada.button('A match could start').tap();
    await ada.button('Start this match').tap();
  });

  await test.step('the one at home is taken there, and the one in a match is asked', async () => {
    await expect(bo.heading).toHaveText('The match is starting');
    await expect(pill(ada)).toContainText('Match found');
    await ada.button('Go to it').tap();
    await expect(bo.prompt).toBeVisible();
    for (const person of [ada, cy]) await expect(person.page).toHaveURL(bo.page.url());
    await expect(pill(ada)).toHaveCount(0);
  });
  expect([ada, bo, cy].flatMap((person) => person.consoleErrors)).toEqual([]);
});

test('staying in one’s own room gives up the seat, and a match with people ends a wait', async ({
  visitor,
}) => {
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
  await ada.queue(2);
  await expect(ada.page.getByRole('status')).toHaveText('1 waiting, counting you');
  const code = await ada.openRoom({ options: { seats: 2 } });
  await bo.queue(2);
  await ada.button('Stay here').click();
  await expect(pill(ada)).toHaveCount(0);
  await expect(bo.prompt).toBeVisible();
  await expect(ada.page).toHaveURL(`/r/${code}`);

  await bo.page.goto('/play');
  await expect(bo.page.getByRole('status')).toHaveText('1 waiting, counting you');
  await bo.page.goto('/');
  await bo.join(code);
  await expect(pill(bo)).toBeVisible();
  await ada.start(bo);
  await expect(bo.page.getByText('You have left the queue')).toBeVisible();
  await expect(pill(bo)).toHaveCount(0);
});
