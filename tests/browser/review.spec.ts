import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { expectFitsPhone } from './support/phoneLayout';
import { playCostlyMatch, playToMainPhase } from './support/play';

test.use({ flags: { 'bot-pace-ms': 0 }, webGl: false });

test('a review shows a costly decision, and the match is played on from there', async ({
  visitor,
}) => {
  const ada = await visitor('Ada');
  const { page } = ada;
  const review = ada.panel('Review');
  await playCostlyMatch(ada);

  await test.step('one click gives the chances, and keys lead to the decision', async () => {
    await ada.button('Review the match').click();
    await expect(ada.panel('Chance of winning')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('tab', { name: 'Chances' }).press('ArrowRight');
    await expect(page.getByRole('list', { name: 'Luck and play' })).toContainText('Ada');
    await page.keyboard.press('ArrowRight');
    await expect(review).toContainText(
      /Played.*Build a Camp.*Better.*Build a Camp.*The better move/,
    );
    await expect(page.getByRole('img', { name: 'The site of the move played' })).toBeVisible();
    await expect(page.getByRole('img', { name: 'The advised place' })).toBeVisible();
    await expect(page.getByRole('img', { name: /^Ada’s Camp/ })).toHaveCount(0);
  });

  await test.step('its address leads back to it, on a phone too', async () => {
    await expect(page).toHaveURL(/seat=[12]&review=decisions$/);
    await page.setViewportSize(PHONE.viewport!);
    await page.reload();
    await expect(review).toContainText('Ada’s costly decisions 1 of');
    await expectFitsPhone(page);
    await expectAccessible(page);
    await page.setViewportSize({ width: 1366, height: 768 });
  });

  await test.step('it is tried again against a master', async () => {
    await ada.button('Try it against bots').click();
    await ada.button(/^Master \d+$/).click();
    await ada.button('Start match').click();
    await expect(ada.prompt).toHaveText('Place your first Camp on a lit corner.');
    await expect(page.getByRole('banner')).toContainText('From a replay Unrated');
  });

  await test.step('one that is played on after some rolls proves only its own chance', async () => {
    await playToMainPhase(ada);
    await ada.forfeit();
    await ada.button('Watch the replay').click();
    const scrubber = page.getByRole('slider', { name: 'Move', exact: true });
    const kept = Number(await scrubber.getAttribute('max')) - 1;
    await scrubber.fill(String(kept));
    await ada.button('Play on from here').click();
    await ada.button('Start match').click();
    await expect(ada.panel('Log')).toContainText('Played on from here');
    await ada.play(ada.button('End turn'));
    await playToMainPhase(ada);
    await ada.forfeit();
    await expect(ada.panel('Dice check')).toContainText(
      `The dice and draws check out after move ${kept}`,
    );
    await page.getByRole('link', { name: `move ${kept} of another match` }).click();
    await expect(scrubber).toHaveValue(String(kept));
  });
});
