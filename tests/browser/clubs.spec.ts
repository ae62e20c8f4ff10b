import type { Club } from '../../services/web/src/api/protocol/generated';
import { PASSWORD, register } from './support/accounts';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { expectFitsPhone } from './support/phoneLayout';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const WIDE_NAME = 'W'.repeat(32);

test('a newcomer on a phone joins a club by its link, and finds its private room', async ({
  visitor,
}) => {
  const [ada, bo] = [await visitor(), await visitor(undefined, SMALL_PHONE)];
  const adas = await register(ada, 'Ada');
  await ada.page.getByRole('link', { name: 'Clubs' }).click();
  await ada.button('Create a club').click();
  await ada.page.getByLabel('Club name').fill(WIDE_NAME);
  await ada.button('Create the club').click();
  await ada.button('Create a league').click();
  await ada.page.getByLabel('League name').fill(WIDE_NAME);
  await ada.button('Create the league').click();
  await ada.button('Invite members').click();
  await expect(ada.page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expectAccessible(ada.page);
  const link = await ada.page.getByText(/\?code=/).innerText();
  await ada.button('Close').click();
  await ada.button('Create a room').click();
  await ada.page.getByLabel('Room name').fill('Friday');
  await ada.button('Create the room').click();
  await expect(ada.panel('Seats')).toContainText('Ada');
  await expect(ada.panel('News')).toContainText('The club can see this room');

  await bo.page.goto(`http://${link}`);
  await bo.button('Sign in or register').click();
  await bo.openTab('Register');
  await bo.page.getByRole('textbox', { name: 'Name', exact: true }).fill(WIDE_NAME);
  await bo.page.getByLabel('Password').fill(PASSWORD);
  await bo.button('Create the account').click();
  await bo.button('Join the club').click();
  await expect(bo.panel('Members').getByRole('listitem')).toHaveCount(2);
  await expect(bo.button('Join: Friday')).toBeVisible();
  await expectFitsPhone(bo.page);
  await expectAccessible(bo.page);
  await bo.button('Join: Friday').click();
  await expect(ada.panel('Seats')).toContainText(WIDE_NAME);

  await bo.page.goBack();
  await bo.button('More about the club').click();
  await bo.button('Leave the club').click();
  await bo.button('Leave the club', bo.page.getByRole('dialog')).click();
  await expect(bo.page.getByText('You are in no club yet.')).toBeVisible();
  const { items } = await adas.ask<{ items: Club[] }>('GET', '/clubs');
  expect(items).toMatchObject([{ member_count: 1, leagues: [{ name: WIDE_NAME }] }]);
});
