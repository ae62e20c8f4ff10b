import { setTimeout as sleep } from 'node:timers/promises';
import { allowBacklog } from './support/backlog';
import { pressTwice, recordCommands } from './support/doublePress';
import { expect, PHONE, test } from './support/fixtures';
import { MAIN_PROMPT } from './support/play';
import { setPosition, startDuel } from './support/position';

test.use({ flags: { dev: true }, guardsDoublePresses: true });

/** Longer than any double press. */
const PAUSE_MS = 750;
const QUICK_GAP_MS = 120;

for (const [by, device] of [
  ['touch', PHONE],
  ['mouse', undefined],
] as const) {
  test(`by ${by}, a double press in a match acts once, but picks two cards`, async ({
    visitor,
  }) => {
    const [ada, bo] = [await visitor('Ada', device), await visitor('Bo', device)];
    const sentByBo = recordCommands(bo);
    // A harbor would change the bank's rate.
    await startDuel(ada, bo, { start: 'fair', harbor_starts: false });
    const sent = recordCommands(ada);
    await setPosition(ada, {
      supplies: [9, 4, 4, 4, 4],
      rivalSupplies: [0, 2, 0, 0, 0],
      dice: [1, 1],
    });

    await pressTwice(ada.button('Roll'), by);
    await expect(ada.prompt).toHaveText(MAIN_PROMPT);
    await pressTwice(ada.button(/^Buy card/), by);
    await pressTwice(ada.button(/^Trail/), by);
    await ada
      .button(/^Build a Trail/)
      .first()
      .click();
    await pressTwice(ada.button('Confirm'), by);
    expect(sent.splice(0)).toEqual(['roll', 'buy_card', 'trail']);

    await pressTwice(ada.button(/^\d+ Wood$/), by, QUICK_GAP_MS);
    await pressTwice(ada.button('Add Wood', ada.group('You give')), by, QUICK_GAP_MS);
    await expect(ada.button('Take back Wood, 4 picked')).toBeVisible();
    await ada.pick('You get', 'Clay');
    await pressTwice(ada.button('Trade with bank'), by);

    await ada.button(/^\d+ Wool$/).click();
    await ada.pick('You get', 'Clay');
    await pressTwice(ada.button('Offer to all'), by);
    await pressTwice(bo.button('Accept'), by);
    await pressTwice(ada.button('Trade with Bo'), by);
    await pressTwice(ada.button('End turn'), by);
    await expect(bo.prompt).toHaveText('Your turn: roll the dice.');
    expect(sent).toEqual(['bank_trade', 'offer', 'close_deal', 'end_turn']);
    expect(sentByBo).toEqual(['ready', 'accept']);
  });
}

test('a key that is pressed twice or held acts once, and another key acts at once', async ({
  visitor,
}) => {
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
  const { keyboard } = ada.page;
  await startDuel(ada, bo);
  const sent = recordCommands(ada);
  await setPosition(ada, { supplies: [0, 0, 5, 5, 5], dice: [1, 1] });
  await keyboard.press('r');
  await expect(ada.prompt).toHaveText(MAIN_PROMPT);

  const device = await ada.page.context().newCDPSession(ada.page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.2]) {
    await device.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'd', timestamp });
    await expect(ada.button(/^Buy card.*24 left/)).toBeVisible();
  }
  await ada.button(/^Buy card/).focus();
  await keyboard.down('Enter');
  await expect(ada.button(/^Buy card.*23 left/)).toBeVisible();
  await sleep(PAUSE_MS);
  await keyboard.down('Enter');
  await keyboard.up('Enter');
  await keyboard.press('e');
  await expect(bo.prompt).toHaveText('Your turn: roll the dice.');
  expect(sent).toEqual(['roll', 'buy_card', 'buy_card', 'end_turn']);
});

test('an impatient press misses the button that a late answer has just brought', async ({
  visitor,
}) => {
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
  const backlog = await allowBacklog(ada.page);
  await startDuel(ada, bo);
  const sent = recordCommands(ada);
  await setPosition(ada, { supplies: [0, 0, 1, 1, 1], dice: [1, 1] });
  const { x, y } = (await ada.button('Roll').boundingBox())!;
  const device = await ada.page.context().newCDPSession(ada.page);

  await backlog.begin();
  await ada.page.mouse.click(x + 20, y + 20);
  await sleep(PAUSE_MS);
  const timestamp = Date.now() / 1000 + 0.1;
  await backlog.deliverOnceItHas('"rolled"');
  await expect(ada.prompt).toHaveText(MAIN_PROMPT);
  for (const type of ['mousePressed', 'mouseReleased'] as const) {
    const click = { x: x + 20, y: y + 20, button: 'left', clickCount: 1, timestamp } as const;
    await device.send('Input.dispatchMouseEvent', { type, ...click });
  }
  await ada.play(ada.button(/^Buy card/));
  await ada.play(ada.button('End turn'));
  expect(sent).toEqual(['roll', 'buy_card', 'end_turn']);
});

test('outside a match, a double click acts once, but steps twice', async ({ visitor }) => {
  const ada = await visitor('Ada');
  const sent = recordCommands(ada);
  await ada.openRoom();
  await pressTwice(ada.button('Add Normal bot').first(), 'mouse');
  await pressTwice(ada.button('Add Normal bot').first(), 'mouse');
  await pressTwice(ada.button(/^Remove /).first(), 'mouse');
  await pressTwice(ada.button('I’m ready'), 'mouse');
  await expect(ada.button('Not ready')).toBeVisible();
  expect(sent).toEqual(['add_bot', 'add_bot', 'remove', 'ready']);

  await ada.openTab('Rules');
  const stepper = ada.group('Points to win');
  await pressTwice(ada.button(/^Raise/, stepper), 'mouse', QUICK_GAP_MS);
  await expect(stepper.getByRole('status')).toHaveText('12');

  await ada.openTab('Room');
  const listing = ada.page.getByRole('switch', { name: 'Public' });
  await pressTwice(listing, 'mouse');
  await expect(listing).toBeChecked();
});

test('a double tap on a dialog’s button misses the page beneath it', async ({ visitor }) => {
  const [ada, bo] = [await visitor('Ada', PHONE), await visitor('Bo')];
  await startDuel(ada, bo);
  await setPosition(ada, { supplies: [1, 1, 0, 0, 0], dice: [1, 1] });
  await ada.play(ada.button('Roll'));
  await ada.button(/^Trail/).tap();
  await ada
    .button(/^Build a Trail/)
    .first()
    .tap();
  await ada.button('Menu').tap();
  // A tap on the board would move the preview or drop it.
  const preview = ada.group('Board').locator('[aria-pressed=true]');
  const site = await preview.getAttribute('aria-label');
  await pressTwice(ada.button('Close', ada.page.getByRole('dialog')), 'touch');
  await expect(ada.page.getByRole('dialog')).toHaveCount(0);
  await expect(preview).toHaveAttribute('aria-label', site!);
  await expect(ada.button('Confirm')).toBeEnabled();
});
