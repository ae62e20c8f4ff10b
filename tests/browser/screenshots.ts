// Retakes the README's pictures from the running product.
import { join } from 'node:path';
import { expect, PHONE, test } from './support/fixtures';
import { startMatch, type Person } from './support/Person';
import { firstAsked, MAIN_PROMPT, answerPrompt, playToEnd } from './support/play';
import { REPOSITORY } from './support/server';

/** Late enough for a lively board, and early enough that nobody has won. */
const LEADER_POINTS = 6;

async function takePicture({ page }: Person, file: string) {
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(REPOSITORY, 'docs/images', file), animations: 'disabled' });
}

async function leaderPoints({ page }: Person): Promise<number> {
  const points = page.getByRole('img', { name: /^\d+ points?/ });
  return Math.max(...(await points.allInnerTexts()).map((text) => parseInt(text)));
}

test('retake the pictures of a match', async ({ visitor }) => {
  test.setTimeout(300_000);
  const [desktop, phone] = [await visitor('Marta'), await visitor('Idris', PHONE)];
  for (const { page } of [desktop, phone])
    await page.evaluate(() => localStorage.setItem('hexmoot.noHints', 'yes'));
  await startMatch(desktop, phone, 2, { name: 'Friday moot', listed: true });
  await desktop.say('Good luck, all!');
  await phone.button(/^Chat/).click();
  await phone.say('Keep that Warden off my fields.');
  await expect(phone.panel('Chat')).toContainText('off my fields');
  await phone.button('Close').click();

  const watcher = await visitor('Noor');
  await watcher.button('Watch: Friday moot').click();
  await watcher.say('Marta has the better corners.');

  const wanted = new Map([
    [desktop, 'match-desktop.png'],
    [phone, 'match-phone.png'],
  ]);
  while (wanted.size > 0) {
    const { person, prompt } = await firstAsked([desktop, phone]);
    const file = wanted.get(person);
    if (file && prompt === MAIN_PROMPT && (await leaderPoints(person)) >= LEADER_POINTS) {
      await expect(person.page.locator('[data-banner]')).toHaveCount(0);
      await takePicture(person, file);
      wanted.delete(person);
      if (person === desktop) {
        await expect(watcher.prompt).toContainText('Marta to build');
        await takePicture(watcher, 'watch-desktop.png');
      }
    }
    await answerPrompt(person, prompt);
  }
});

test('retake the pictures of a lesson and of the map editor', async ({ visitor }) => {
  const marta = await visitor('Marta');
  await marta.page.goto('/learn');
  await marta.button('Try a roll').click();
  await marta.page.getByRole('link', { name: 'A turn' }).click();
  await takePicture(marta, 'lesson.png');

  await marta.page.goto('/maps/new');
  await marta.button('Start from…').click();
  await marta.button('Large island').click();
  await expect(marta.page.getByText(/^30 hexes/)).toBeVisible();
  await marta.button('Keep this deal as the map').click();
  await marta.page.getByLabel('Name', { exact: true }).fill('Heather Isle');
  await expect(marta.page.locator('[aria-busy=true]')).toHaveCount(0);
  await takePicture(marta, 'editor.png');
});

test.describe(() => {
  test.use({ flags: { 'bot-pace-ms': 0 } });

  test('retake the picture of a review', async ({ visitor }) => {
    test.setTimeout(300_000);
    const marta = await visitor('Marta');
    await marta.openRoom({ bots: ['easy', 'easy', 'easy'], options: { seats: 4 } });
    await marta.start();
    await playToEnd(marta);
    await marta.button('Review the match').click();
    await marta.panel('Review').getByRole('listitem').getByRole('button').nth(1).click();
    await takePicture(marta, 'review.png');
  });
});
