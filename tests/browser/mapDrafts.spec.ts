import type { SharedMap } from '../../services/web/src/api/protocol/generated';
import { chooseInAccountMenu, PASSWORD, register, signIn } from './support/accounts';
import { expect, PHONE, test } from './support/fixtures';
import { GILDED, loadMapFile } from './support/mapFiles';
import type { Person } from './support/Person';
import { expectFitsPhone } from './support/phoneLayout';

const nameField = ({ page }: Person) => page.getByRole('textbox', { name: 'Name', exact: true });

test('a draft never replaces a newer map unasked', async ({ visitor }) => {
  const ada = await visitor(undefined, PHONE);
  const { page } = ada;
  const account = await register(ada, 'Ada');
  const path = `/maps/${(await account.ask<SharedMap>('POST', '/maps', GILDED)).id}`;
  const saveElsewhere = (name: string) => account.ask('PUT', path, { ...GILDED, name });
  const savedName = async () => (await account.ask<SharedMap>('GET', path)).file.name;
  const choice = page.getByRole('dialog', { name: 'This map has changed' });
  const draftAs = async (name: string) => {
    await page.goto(`${path}/edit`);
    await nameField(ada).fill(name);
  };

  await test.step('on saving, it can become a copy', async () => {
    await draftAs('First draft');
    await saveElsewhere('Second');
    await ada.button('Save changes').tap();
    await expect(choice).toContainText(/Second.*First draft/);
    await expectFitsPhone(page);
    await ada.button('Save my draft as a copy').tap();
    await expect(ada.heading).toHaveText('First draft (copy)');
    expect(await savedName()).toBe('Second');
  });

  await test.step('on opening, it can give way, and Undo has it', async () => {
    await draftAs('Second draft');
    await saveElsewhere('Third');
    await page.reload();
    await ada.button('Keep the saved map').tap();
    await expect(nameField(ada)).toHaveValue('Third');
    await ada.button('Undo').tap();
    await expect(nameField(ada)).toHaveValue('Second draft');
  });

  await test.step('it overwrites only the version that was shown', async () => {
    await saveElsewhere('Fourth');
    await ada.button('Save changes').tap();
    await expect(choice).toContainText('Fourth');
    await saveElsewhere('Fifth');
    await ada.button('Overwrite it with my draft').tap();
    await expect(choice).toContainText('Fifth');
    await ada.button('Overwrite it with my draft').tap();
    await expect(ada.heading).toHaveText('Second draft');
    expect(await savedName()).toBe('Second draft');
  });
});

test('a draft says when its pool no longer fits, and is its account’s alone', async ({
  visitor,
}) => {
  const ada = await visitor();
  const { page } = ada;
  await register(ada, 'Ada');
  await page.goto('/maps/new');
  await ada.button('Start from…').click();
  await loadMapFile(ada, { ...GILDED, regions: { main: { terrain: { gold: 1, wood: 18 } } } });
  await expect(nameField(ada)).toHaveValue(GILDED.name);
  await ada.button('Clay').click();
  await ada.button(/^Hex 1, 0:/).click();
  await nameField(ada).fill('Secret isle');
  await expect(page.getByRole('alert')).toContainText('“Main” has terrain painted on it');

  await chooseInAccountMenu(ada, 'Sign out');
  await page.goto('/maps/new');
  await expect(nameField(ada)).toHaveValue('');
  await signIn(ada, 'Ada');
  await expect(ada.heading).toHaveText('Draw a map');
  await expect(nameField(ada)).toHaveValue('Secret isle');

  await chooseInAccountMenu(ada, 'Settings');
  await ada.button('Delete my account').click();
  await page.getByLabel('Your password').fill(PASSWORD);
  await ada.button('Delete it for good').click();
  await expect(ada.panel('News')).toContainText('Your account is deleted');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Secret isle');
});
