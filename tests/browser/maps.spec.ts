import { PASSWORD, register } from './support/accounts';
import { expectAccessible } from './support/axe';
import { drawingOf, plannedBoard } from './support/drawing';
import { expect, test } from './support/fixtures';
import { downloadMap, GILDED, loadMapFile } from './support/mapFiles';
import type { Person } from './support/Person';
import { expectFitsPhone } from './support/phoneLayout';
import { playToEnd } from './support/play';

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const hex = (person: Person, place: string) => person.button(new RegExp(`^Hex ${place}:`));
const nameField = ({ page }: Person) => page.getByRole('textbox', { name: 'Name', exact: true });
const score = ({ page }: Person) => page.getByLabel('Score');

const expectHex = (person: Person, place: string, contents: string) =>
  expect(hex(person, place)).toHaveAccessibleName(`Hex ${place}: ${contents}`);

test('somebody draws a map, registers, gets a vote, plays on it and opens the replay', async ({
  visitor,
}) => {
  const ada = await visitor();
  const { page } = ada;
  await ada.openInWorkshop('Maps');
  await ada.button('Draw a map').click();

  await test.step('by mouse: a stroke is one step to undo', async () => {
    await ada.button('Wood').click();
    await hex(ada, '2, 0').hover();
    await page.mouse.down();
    await hex(ada, '3, 0').hover();
    await page.mouse.up();
    await expectHex(ada, '3, 0', 'Wood');
    await ada.button('Undo').click();
    await expectHex(ada, '2, 0', 'open land');
    await expectHex(ada, '3, 0', 'empty');
    await ada.button('Redo').click();
    await ada.openTab('Harbors');
    await ada.button('Wool').click();
    await ada.button('east coast of hex 3, 0: no harbor').click();
    await ada.openTab('Figures');
    await hex(ada, '1, 0').click();
    await expectHex(ada, '1, 0', 'open land, with the Warden');
  });

  await test.step('by keyboard', async () => {
    await ada.openTab('Numbers');
    await ada.button('8').press('Enter');
    await hex(ada, '2, 0').press('ArrowRight');
    await page.keyboard.press('Enter');
    await expectHex(ada, '3, 0', 'Wood 8');
    const preview = ada.panel('Preview');
    await expect(preview.locator('[data-anchor="hex 3,0"]')).toHaveAccessibleName('Wood 8');
    await expect(preview).toContainText('Spread');
    await expectAccessible(page);
  });

  await test.step('the draft outlasts a refresh and registering', async () => {
    for (let points = 10; points > 3; points--) await ada.button('Lower: Points to win').click();
    await page.reload();
    await ada.button('Sign in to publish').click();
    await ada.openTab('Register');
    await nameField(ada).fill('Ada');
    await page.getByLabel('Password').fill(PASSWORD);
    await ada.button('Create the account').click();
    await expectHex(ada, '3, 0', 'Wood 8');
    await ada.button('Publish the map').click();
    await expect(nameField(ada)).toHaveAccessibleDescription('A published map needs a name.');
    await nameField(ada).fill('Goose Neck');
    await ada.button('Publish the map').click();
    await expect(ada.heading).toHaveText('Goose Neck');
    await expect(page.getByRole('img', { name: '2:1 Wool harbor' })).toBeVisible();
  });

  await test.step('a second user finds it, and votes', async () => {
    const bo = await visitor(undefined, SMALL_PHONE);
    await register(bo, 'Bo');
    await bo.page.goto('/maps?q=goose');
    await bo.button('Vote against').tap();
    await expect(score(bo)).toHaveText('-1');
    await expectAccessible(bo.page);
    await expectFitsPhone(bo.page);
    await bo.page.getByRole('link', { name: /^Goose Neck/ }).tap();
    await expect(bo.button('Report')).toBeVisible();
    await bo.button('Vote for').tap();
    await expect(score(bo)).toHaveText('1');
    await expect(bo.panel('This deal')).toContainText('Spread');
    await expect(bo.button('Edit')).toHaveCount(0);
    await expectAccessible(bo.page);
    await expectFitsPhone(bo.page);
    await bo.button('Share').tap();
    await expect(bo.page.getByRole('dialog')).toContainText(new URL(bo.page.url()).pathname);
  });

  await test.step('its author plays on it', async () => {
    await page.reload();
    await expect(score(ada)).toHaveText('1');
    await expect(ada.button(/^Vote/)).toHaveCount(0);
    await ada.button('Play on this map').click();
    await expect(ada.panel('Preview')).toContainText('Goose Neck · 3 points');
    await ada.button('2', ada.group('Seats')).click();
    await expect(ada.panel('Seats')).toContainText('1 of 2');
    await ada.addBots(1);
    await ada.openTab('Board');
    await ada.button('Fair starts').click();
    await expect(ada.panel('Preview')).toContainText('2 starts');
    await ada.openTab('Cards');
    // A Stronghold's price, so that the first turn can win.
    await ada.toggle('Starting supplies');
    for (const supply of ['Grain', 'Stone', 'Stone']) await ada.button(`Raise: ${supply}`).click();
    await expect(ada.group('Stone').getByRole('status')).toHaveText('3');
    // The bot may go first, and win before any prompt has shown.
    await ada.button('I’m ready').click();
    await ada.button('Start match').click();
    await playToEnd(ada);
    await expect(ada.button('Watch the replay')).toBeVisible();
  });

  await test.step('and opens the replay from her profile', async () => {
    await ada.standings.getByRole('link', { name: 'Ada' }).click();
    const match = page.getByRole('list', { name: 'Matches' }).getByRole('link');
    // The archive may have the match a moment after the room has its id.
    await expect(async () => {
      await page.reload();
      await expect(match).toContainText('Goose Neck', { timeout: 3_000 });
    }).toPass();
    await match.click();
    await expect(ada.heading).toHaveText('Replay: Goose Neck');
    await expect(page.locator('[data-anchor="hex 3,0"]')).toHaveAccessibleName('Wood 8');
    await expect(ada.panel('Dice check')).toContainText('follow');
    await expect(ada.panel('Dice check')).toContainText('The dice and draws check out');
  });
});

test('a map is edited by touch, chosen in a room and the planner, and deleted', async ({
  visitor,
}) => {
  const ada = await visitor(undefined, SMALL_PHONE);
  const { page } = ada;
  const account = await register(ada, 'Ada');
  const { id } = await account.ask<{ id: number }>('POST', '/maps', GILDED);
  await page.goto(`/maps/${id}/edit`);

  await test.step('a blank, a template and a file, with the server’s refusal', async () => {
    await ada.button('Start from…').tap();
    await expect(ada.button('Large island')).toBeVisible();
    await expectFitsPhone(page);
    await ada.button('Blank').tap();
    await hex(ada, '0, 0').tap();
    await expect(ada.panel('Preview').getByRole('alert')).toContainText(/too few sites/);
    await ada.button('Start from…').tap();
    await ada.button('Large island').tap();
    await expect(page.getByText(/^30 hexes/)).toBeVisible();
    await ada.button('Start from…').tap();
    await loadMapFile(ada, GILDED);
    await expectHex(ada, '0, 0', 'Gold 10');
  });

  await test.step('sea is added and land erased', async () => {
    await ada.button('Sea').tap();
    await hex(ada, '-3, 1').tap();
    await ada.button('Erase').tap();
    await hex(ada, '2, 0').tap();
    await expect(ada.panel('Preview')).toContainText('Spread');
    await expectFitsPhone(page);
    const { hexes } = await downloadMap(ada);
    expect(hexes).toContainEqual({ q: -3, r: 1, terrain: 'sea' });
    expect(hexes).not.toContainEqual({ q: 2, r: 0 });
    await ada.button('Save changes').tap();
    await expect(ada.heading).toHaveText(GILDED.name);
  });

  const planned = await test.step('the planner and a room choose it', async () => {
    await page.goto('/planner');
    await ada.chooseMap(/Gilded/);
    await expect(ada.panel('Setup').getByRole('img', { name: 'Gold 10' })).toBeVisible();
    const plan = { board: await plannedBoard(ada), link: page.url() };
    await ada.openRoom();
    await ada.chooseMap(/Gilded/);
    await expect(ada.panel('Preview').getByRole('img', { name: 'Gold 10' })).toBeVisible();
    await expect(ada.panel('Seats')).toContainText('1 of 3');
    await expectFitsPhone(page);
    return plan;
  });

  await page.goto(`/maps/${id}`);
  const previewed = await drawingOf(page.getByRole('img', { name: 'Preview of the map' }));
  await ada.button('Open in the planner').tap();
  await expect(page).toHaveURL(/#file=/);
  expect(await plannedBoard(ada)).toEqual(previewed);
  await page.goBack();
  await ada.button('Delete').tap();
  await ada.button('Delete', page.getByRole('dialog')).tap();
  await expect(page.getByText('Nobody has published a map yet.')).toBeVisible();

  await page.goto(planned.link);
  expect(await plannedBoard(ada), 'the planner’s link outlasts the map').toEqual(planned.board);
});
