import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';

test('a lesson has its own address, and leads to a match that does not teach it again', async ({
  visitor,
}) => {
  const ada = await visitor();
  const { page } = ada;
  await page.goto('/learn#more');
  await page.getByRole('link', { name: /^Great Works/ }).click();
  await expect(page).toHaveURL(/\/learn\/great-works$/);
  await page.reload();
  await expect(page.getByText('Finish all 4 stages')).toBeVisible();
  await expectAccessible(page);

  await ada.button('Try it against bots').click();
  await expect(ada.prompt).toBeVisible();
  await expect(page.getByRole('region', { name: 'Lesson' })).toHaveCount(0);
  await ada.button('Lessons').click();
  await expect(page.getByRole('dialog', { name: 'Great Works' })).toContainText('Claim a Work');
});

test('the Duel’s queue seats two, and its lesson stays off the board', async ({ visitor }) => {
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo', PHONE)];
  for (const person of [ada, bo]) {
    const { page } = person;
    await person.button('Play now').click();
    await person.button('Duel', page.getByRole('dialog')).click();
    await expect(page.getByRole('list', { name: 'The Duel’s rules' })).toContainText('15 points');
    await person.button('Find a match').click();
  }
  for (const { page, prompt } of [ada, bo]) {
    await expect(prompt).toBeVisible();
    await expect(page.getByRole('region', { name: 'Lesson' })).toContainText('New to you: Duel');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await expect(ada.page.getByText('The first to 15 points wins.')).toBeVisible();
  const board = (await bo.page.locator('[data-anchor=board]').boundingBox())!;
  const offer = (await bo.button('Show me').boundingBox())!;
  expect(offer.y).toBeGreaterThanOrEqual(board.y + board.height);

  await ada.button('Skip the lesson').click();
  await ada.page.reload();
  await expect(ada.prompt).toBeVisible();
  await expect(ada.page.getByRole('region', { name: 'Lesson' })).toHaveCount(0);
});
