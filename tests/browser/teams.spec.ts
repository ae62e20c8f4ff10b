import { expect, PHONE, test } from './support/fixtures';
import { expectBoardUncovered } from './support/matchLayout';
import { arrange } from './support/position';
import { ROLLED } from './support/voyage';

test.use({ flags: { dev: true, 'bot-pace-ms': 0 }, webGl: false });

test('in a 2v2, partners share supplies and a chat that their rivals cannot read', async ({
  visitor,
}) => {
  const [ada, rival, partner] = [await visitor('Ada'), await visitor('Bo'), await visitor('Cy')];
  const code = await ada.openRoom({ options: { seats: 4, modules: ['teams'] } });
  // Each newcomer joins the smaller team.
  for (const guest of [rival, partner]) {
    await guest.join(code);
    await expect(guest.panel('Seats')).toBeVisible();
  }
  await ada.addBots(1);
  await ada.start(rival, partner);
  await arrange(ada, (seat) => [
    ...ROLLED,
    { type: 'set_supplies', seat, supplies: [4, 0, 0, 0, 0] },
    { type: 'set_supplies', seat: (seat + 2) % 4, supplies: [0, 0, 0, 0, 0] },
  ]);
  await expect(
    ada.page.getByRole('img', { name: /^Your team \(.*Cy.*\): 4 of 16 points$/ }),
  ).toBeVisible();

  await ada.button(/^Give to a partner/).click();
  await ada.play(ada.button('Give Wood to Cy, who holds 0'));
  await expect(ada.panel('Give to a partner')).toContainText('1 of 3 given');
  await expect.poll(() => partner.hand()).toEqual([1, 0, 0, 0, 0]);
  await expect(partner.group('Ada’s hand').getByRole('img', { name: '3 Wood' })).toBeVisible();
  await expect(rival.group('Ada’s hand')).toHaveCount(0);

  await ada.button('To my team').click();
  await ada.page.getByRole('textbox', { name: 'Message to your team' }).fill('Block the Stone');
  await ada.button('Send to your team').click();
  await ada.button('To everybody').click();
  await ada.say('Good luck');
  await expect(partner.panel('Chat')).toContainText(/Team only\s*Ada Block the Stone/);
  await expect(rival.panel('Chat')).toContainText('Good luck');
  await expect(rival.panel('Chat')).not.toContainText('Block the Stone');
});

test('eight seats fit a phone, and a small desktop with the bank and the chat', async ({
  visitor,
}) => {
  const ada = await visitor('Ada', PHONE);
  await ada.openRoom({
    options: { seats: 8, map: 'huge', card_tracker: true },
    bots: Array<string>(7).fill('easy'),
  });
  await ada.start();
  await arrange(ada, (seat) => [
    ...ROLLED,
    { type: 'set_supplies', seat, supplies: [1, 1, 1, 1, 1] },
  ]);
  await expect(ada.prompt).toContainText('Build, trade');
  await expectBoardUncovered(ada.page);
  await ada.button(/^Trade bank/).tap();
  await expectBoardUncovered(ada.page);
  await ada.page.setViewportSize({ width: 1366, height: 768 });
  await expectBoardUncovered(ada.page);
  const lastRow = ada.page.getByRole('list', { name: 'Players' }).getByRole('listitem').last();
  for (const part of [lastRow, ada.panel('Bank'), ada.panel('Chat')])
    await expect(part).toBeInViewport({ ratio: 1 });
});
