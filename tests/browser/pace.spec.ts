// What keeps a match moving: the page's own moves, offers beside the board, taking back and pausing.

import type { ServerFrame } from '../../services/web/src/api/protocol';
import { register } from './support/accounts';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { recordFrames } from './support/frames';
import { act } from './support/input';
import { expectMatchLayout } from './support/matchLayout';
import type { Person } from './support/Person';
import { build, MAIN_PROMPT } from './support/play';
import { setPosition, startDuel } from './support/position';

test.use({ flags: { dev: true }, actsByItself: true });

/** Ada's page has rolled for her. She has two of everything, and Bo has one Wool. */
async function beginTurn(ada: Person, bo: Person, options = {}) {
  // No starting Camp of this board is on the 2.
  await startDuel(ada, bo, { board_seed: '1', ...options });
  await setPosition(
    ada,
    { supplies: [2, 2, 2, 2, 2], rivalSupplies: [0, 0, 1, 0, 0], dice: [1, 1] },
    MAIN_PROMPT,
  );
}

test('a rival’s frames do not tell an automatic decline from a chosen one', async ({ visitor }) => {
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
  const frames = recordFrames(ada.page);
  await beginTurn(ada, bo);

  /** All that Ada is sent after her offer, less the numbers that count on. */
  async function framesOfDecline(get: string, decline?: () => Promise<void>) {
    await ada.button('2 Wood').click();
    await ada.pick('You get', get);
    frames.length = 0;
    await act(ada, ada.button('Offer to all'));
    await decline?.();
    await expect(ada.panel('Your offer')).toContainText('Declines');
    const after = frames
      .map((text) => JSON.parse(text) as ServerFrame)
      .filter(({ type }) => type === 'update')
      .slice(1);
    await act(ada, ada.button('Withdraw'));
    const counters = ['version', 'now', 'acked', 'number', 'step_count', 'id', 'offer', 'get'];
    return after.map((frame) =>
      JSON.stringify(frame, (key, value: unknown) => (counters.includes(key) ? 0 : value)),
    );
  }

  const automatic = await framesOfDecline('Stone');
  const chosen = await framesOfDecline('Wool', () => bo.button('Decline').click());
  expect(automatic).toEqual(chosen);
  expect(automatic).toEqual([expect.stringContaining('"move":{"type":"decline"')]);
});

test('on a phone, open offers and proposals are made beside the board', async ({ visitor }) => {
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo', PHONE)];
  await beginTurn(ada, bo);
  await ada.button('2 Wood').click();
  await act(ada, ada.button('Ask all for offers'));
  await expect(bo.prompt).toContainText('Waiting for');
  await expect(bo.button('Make an offer')).toBeVisible();
  await expectMatchLayout(bo.page);
  await bo.page.setViewportSize(PHONE.viewport!);
  await expectAccessible(bo.page);
  await bo.button('Make an offer').tap();
  await bo.pick('You give', 'Wool');
  await act(bo, bo.button('Send counter-offer'));
  await act(ada, ada.button('Trade with Bo'));
  await expect.poll(() => bo.hand()).toEqual([1, 0, 0, 0, 0]);

  await bo.button('1 Wood').tap();
  await bo.pick('You get', 'Stone');
  await act(bo, bo.button('Offer to Ada'));
  await expect(ada.prompt).toHaveText(MAIN_PROMPT);
  await act(ada, ada.button('Accept', ada.panel('Offer from Bo')));
  await expect.poll(() => bo.hand()).toEqual([0, 0, 0, 0, 1]);
});

test('a build is taken back, and a table with its own clock pauses', async ({ visitor }) => {
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
  await beginTurn(ada, bo, { clock: { turn_seconds: 600, reserve_seconds: 90 } });
  await expect(ada.page.getByRole('timer', { name: 'Your time' })).toContainText(/9:\d\d\+1:30/);
  await build(ada, /^Build a Trail/);
  expect(await ada.hand()).toEqual([1, 1, 2, 2, 2]);
  await act(ada, ada.button('Undo'));
  expect(await ada.hand()).toEqual([2, 2, 2, 2, 2]);
  await expect(bo.panel('Log')).toContainText('Ada undid that move');

  await bo.button('Ask for a pause').click();
  await ada.button('Agree', ada.panel('Bo asks for a pause')).click();
  await expect(bo.panel('The match is paused')).toBeVisible();
  await expect(ada.page.getByRole('timer')).toHaveCount(0);
  await bo.button('Resume').click();
  await expect(ada.page.getByRole('timer', { name: 'Your time' })).toBeVisible();
});

test('settings follow the account to another device, and set the bots’ pace there', async ({
  visitor,
}) => {
  const ada = await visitor();
  await register(ada, 'Ada');
  await ada.page.reload();
  await ada.button('Play against bots').click();
  await ada.button('Settings').click();
  await expectAccessible(ada.page);
  await ada.button('Instant').click();
  const saved = ada.page.waitForResponse(
    (answer) => answer.request().postData()?.includes('stone') === true,
  );
  await ada.button('Stone').click();
  await saved;

  const elsewhere = await visitor();
  const session = await ada.page.evaluate(() => localStorage.getItem('hexmoot.session')!);
  await elsewhere.page.evaluate((text) => localStorage.setItem('hexmoot.session', text), session);
  const frames = recordFrames(elsewhere.page);
  await elsewhere.page.reload();
  await elsewhere.button('Play against bots').click();
  await elsewhere.button('Settings').click();
  await expect(elsewhere.button('Stone')).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(() => frames.join()).toContain('"bot_pace":"instant"');
});

test('the host types the clock’s times, and is told what does not fit', async ({ visitor }) => {
  const ada = await visitor('Ada');
  await ada.openRoom();
  await ada.openTab('Room');
  await ada.button('Own').click();
  const turn = ada.page.getByLabel('Seconds a turn');
  await turn.fill('2');
  await turn.press('Enter');
  await expect(ada.page.getByText('Type a whole number from 5 to 3600.')).toBeVisible();
  await turn.fill(' ２０ ');
  await turn.press('Enter');
  await expect(turn).toHaveValue('20');
  await ada.button('Slow').click();
  await expect(turn).toBeHidden();
});
