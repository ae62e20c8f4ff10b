import { spawnSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/fixtures';
import { expectLedgersToAddUp, ledgerRow } from './support/ledgers';
import type { Person } from './support/Person';
import { expectFitsPhone } from './support/phoneLayout';
import { nextPrompt } from './support/play';
import { BINARY } from './support/server';

const SMALL_PHONE = { width: 360, height: 640 };

interface MatchRecord {
  steps: { move: { type: string; dice?: number[] } }[];
}

test.use({ flags: { 'bot-pace-ms': 0 } });

/** Against bots, who play on to the end once the person has forfeited. */
const openBotRoom = (person: Person, bots: number, options: object) =>
  person.openRoom({
    bots: Array<string>(bots).fill('easy'),
    options: { seats: bots + 1, points_to_win: 5, ...options },
  });

const checkResults = (person: Person) => person.page.getByRole('list', { name: 'Findings' });

async function expectProvenTo(person: Person) {
  await expect(person.panel('Dice check')).toContainText('The dice and draws check out');
  await expect(checkResults(person).getByRole('img', { name: 'Passes' })).toHaveCount(3);
}

test('a hint is only shown, and the replay steps, plays and links to a move', async ({
  visitor,
}) => {
  const ada = await visitor('Ada');
  const { page } = ada;
  const mark = page.getByRole('img', { name: 'The advised place' });
  await openBotRoom(ada, 5, { map: 'shores56', dice: 'balanced' });
  await ada.start();

  await test.step('a hint names a legal move and marks it, but does not make it', async () => {
    await nextPrompt(ada);
    await ada.button('Hint').click();
    const words = ada.panel('Hint').getByText(/^Build a Camp on the corner of/);
    const place = /corner of [^.]+/.exec(await words.innerText())?.[0];
    await expect(mark).toBeVisible();
    await expect(ada.group('Board').getByRole('button', { name: place }).first()).toBeAttached();
    await expect(page.getByRole('img', { name: /^Ada’s Camp/ })).toHaveCount(0);
    await ada.button('Got it').click();
    await expect(mark).toHaveCount(0);
  });

  await ada.forfeit();
  await ada.button('Watch the replay').click();
  await expectProvenTo(ada);
  const scrubber = page.getByRole('slider', { name: 'Move', exact: true });
  const last = (await scrubber.getAttribute('max')) ?? '';
  const camps = page.getByRole('img', { name: /’s Camp on/ });
  const hands = page.getByRole('group', { name: /’s hand$/ });

  await test.step('buttons and keys', async () => {
    await expect(scrubber).toHaveValue('0');
    await expect(camps).toHaveCount(0);
    expect(await ledgerRow(ada, 'gained', 'Yield')).toEqual([0, 0, 0, 0, 0, 0]);
    await ada.button('Next turn').click();
    await expect(scrubber).toHaveAttribute('aria-valuetext', /^Turn 1 /);
    await expect(camps).toHaveCount(10);
    await expectLedgersToAddUp(ada);
    const turnOne = Number(await scrubber.inputValue());
    await page.keyboard.press('ArrowRight');
    await expect(scrubber).toHaveValue(String(turnOne + 1));
    await ada.button('Previous move').click();
    await expect(scrubber).toHaveValue(String(turnOne));
    await page.keyboard.press('End');
    await expect(ada.panel('Log')).toContainText('won the match');
    await expectLedgersToAddUp(ada);
    await page.keyboard.press('Home');
    await expect(camps).toHaveCount(0);
  });

  await test.step('the bot’s move is said and marked', async () => {
    await ada.toggle('What would a bot do?');
    await expect(ada.panel('Hint')).toContainText('Build a Camp on the corner of');
    await expect(mark).toBeVisible();
    await expectAccessible(page);
    await ada.toggle('What would a bot do?');
  });

  await test.step('it plays to the end, and a chart leads back', async () => {
    await scrubber.fill(String(Number(last) - 2));
    await ada.button('Speed 1×').click();
    await scrubber.press('Space');
    await expect(scrubber).toHaveValue(last);
    await expect(ada.button('Play')).toBeVisible();
    await page.getByRole('slider', { name: 'Extra yield: turn' }).fill('2');
    await expect(scrubber).toHaveAttribute('aria-valuetext', /^Turn 2 /);
  });

  await test.step('once shared, a link keeps the move and the seat, for a stranger on a phone', async () => {
    await expect(hands).toHaveCount(5);
    const move = await scrubber.inputValue();
    await ada
      .button(/^As (?!Ada)\w+ saw it$/)
      .first()
      .click();
    await expect(page).toHaveURL(new RegExp(`\\?move=${move}&seat=[12]$`));
    const bo = await visitor(undefined, { viewport: SMALL_PHONE, hasTouch: true });
    await bo.page.goto(page.url());
    await expect(bo.heading).toHaveText('This match is private');
    const sharing = page.getByRole('switch', { name: 'Anybody with the link can watch' });
    await ada.button('Share').click();
    await sharing.click();
    await expect(sharing).toBeChecked();
    await bo.page.reload();
    await expect(bo.page.getByRole('slider', { name: 'Move', exact: true })).toHaveValue(move);
    await expect(bo.page.getByRole('group', { name: /’s hand$/ })).toHaveCount(1);
    await expect(checkResults(bo).getByRole('img', { name: 'Not known' })).toHaveCount(2);
    await expectFitsPhone(bo.page);
    await bo.button('Share').click();
    await expect(bo.button('Copy link')).toBeVisible();
    await expect(bo.page.getByRole('dialog').getByRole('switch')).toHaveCount(0);

    await sharing.click();
    await expect(sharing).not.toBeChecked();
    await bo.page.reload();
    await expect(bo.heading).toHaveText('This match is private');
    await bo.page.goto(`/matches/${'0'.repeat(24)}`);
    await expect(bo.page.getByRole('main')).toContainText('or the match was not kept');
  });
});

test('a record with one die changed fails in the browser and on the command line', async ({
  visitor,
}) => {
  const ada = await visitor('Ada');
  const { page } = ada;
  await openBotRoom(ada, 1, { seats: 3, dice: 'no_sevens', start: 'fair' });
  await ada.button(/^Normal \d+$/, ada.group('Bots and their ratings')).click();
  await ada.button('Add Normal bot').click();
  await expect(ada.panel('Seats')).toContainText('3 of 3');
  const sealed = await ada.button(/^Dice sealed/).innerText();
  await ada.start();
  await ada.button(/^Dice sealed/).click();
  const commitment = await page.getByLabel('Commitment').innerText();
  expect(sealed).toContain(commitment.slice(0, 8));
  await ada.button('Close').click();
  await ada.forfeit();
  await expectProvenTo(ada);

  await ada.button('Watch the replay').click();
  const saving = page.waitForEvent('download');
  await ada.button('Download the record').click();
  const honest = await readFile(await (await saving).path(), 'utf8');
  expect(honest).toContain(commitment);

  // To another face that makes no 7, so that only the proof can object to it.
  const record = JSON.parse(honest) as MatchRecord;
  const step = record.steps.findLastIndex(({ move }) => move.type === 'roll');
  const dice = record.steps[step].move.dice!;
  dice[0] = [1, 2, 3].find((face) => face !== dice[0] && face + dice[1] !== 7)!;
  const forged = JSON.stringify(record, null, 1);

  const replay = (input: string) => spawnSync(BINARY, ['replay', '-'], { input, encoding: 'utf8' });
  expect(replay(honest).status).toBe(0);
  const refused = replay(forged);
  expect(refused.status).toBe(1);
  expect(refused.stdout + refused.stderr).toContain('unproven_outcome');

  const check = async (name: string, text: string) => {
    const choosing = page.waitForEvent('filechooser');
    await ada.button('Choose a record').click();
    const buffer = Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`);
    await (await choosing).setFiles({ name, mimeType: 'application/json', buffer });
  };
  await page.getByRole('link', { name: 'Check the dice of a record file' }).click();
  await page.setViewportSize(SMALL_PHONE);
  await check('honest.json', honest);
  await expect(checkResults(ada).getByRole('img', { name: 'Passes' })).toHaveCount(3);
  await check(
    'pasted.md',
    `\`\`\`json\n// Mine\n${honest.replaceAll('"roll"', '"ROLL "')}\n\`\`\``,
  );
  await expect(ada.panel('pasted.md')).toContainText('The dice and draws check out');
  await check('notes.json', 'Dear diary');
  await expect(page.getByRole('alert')).toContainText('notes.json: This is not a match record');
  await check('forged.json', forged);
  await expect(ada.panel('forged.json')).toContainText('The dice and draws do not check out');
  await expect(ada.panel('forged.json')).toContainText(
    `Move ${step + 1} shows ${dice.join(' and ')}`,
  );
  await expectAccessible(page);
  await expectFitsPhone(page);
});
