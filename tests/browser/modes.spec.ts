import { expect, PHONE, test } from './support/fixtures';
import { lookAt } from './support/lookAt';

test('a mode from the gallery is played against bots', async ({ visitor }) => {
  const ada = await visitor('Ada', PHONE);
  await ada.button('More modes against bots').tap();
  await ada.button('Weavers').tap();
  const siege = ada.page.getByRole('switch', { name: 'Siege' });
  await expect(siege).toBeDisabled();
  await expect(siege).toHaveAccessibleDescription('Does not combine with “Weavers”.');
  await lookAt(ada, 'gallery');
  await ada.button('Start match').tap();
  await expect(ada.prompt).toBeVisible();
});

test('a guest sees each mode that the host chooses, and picks a team', async ({ visitor }) => {
  const [ada, bo, cy] = [await visitor('Ada'), await visitor('Bo'), await visitor('Cy')];
  await bo.join(await ada.openRoom({ public: true }));
  const chooseMode = async (name: string) => {
    await ada.button('Change mode').click();
    await ada.button(name, ada.group('Modes')).click();
    await expect(bo.panel('Mode').getByRole('heading')).toHaveText(name);
  };

  await chooseMode('Duel');
  await expect(bo.panel('Mode')).toContainText('Discard above 9');
  await ada.openTab('Rules');
  await expect(ada.group('Dice')).toContainText('This cannot be changed in a Duel.');
  await expect(ada.button('No 7s')).toBeDisabled();

  await chooseMode('Seven and eight seats');
  await expect(bo.panel('Mode')).not.toContainText('Discard above 9');
  await bo.button('Black').click();
  await ada.toggle('Teams');
  await bo.button('Join the other team').click();
  await expect(ada.group('Team 1')).toContainText('2 of 4');
  await expect(ada.group('Team 1').getByRole('img', { name: 'Black' })).toBeVisible();
  await lookAt(ada, 'lobby-teams');

  const list = cy.panel('Public rooms');
  await cy.button('Mode: Any').click();
  await cy.button('Mist').click();
  await expect(list).toContainText('No room fits that.');
  await cy.button('Mode: Mist').click();
  await cy.button('Teams').click();
  await expect(list.getByRole('listitem')).toContainText('Seven and eight seats');
});

test('a preset goes by link to another browser, unless the link is cut', async ({ visitor }) => {
  const ada = await visitor('Ada', { permissions: ['clipboard-read', 'clipboard-write'] });
  await ada.openRoom({ options: { map: 'mist', modules: ['teams'], dice: 'no_sevens' } });
  await ada.button('Presets').click();
  await ada.page.getByLabel('Save the present options as').fill('Foggy');
  await ada.button('Save').click();
  await ada.button('Share Foggy').click();
  await ada.button('Copy link').click();
  const link = await ada.page.evaluate(() => navigator.clipboard.readText());

  const bo = await visitor('Bo');
  await bo.page.goto(link.slice(0, -3));
  await expect(bo.page.getByRole('alert')).toContainText('damaged');
  await bo.page.goto(link);
  await bo.button('Create the room').click();
  await expect(bo.panel('Mode')).toContainText(/Mist · Teams.*No 7s/);
});
