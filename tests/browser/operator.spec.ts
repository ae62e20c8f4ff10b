import { register } from './support/accounts';
import { expect, test } from './support/fixtures';
import { lookAt } from './support/lookAt';

const MARKUP = '<img src=x onerror=alert(1)> & <i>so on</i>';

test('an operator looks into a private room, mutes a guest, undoes it and closes the room', async ({
  visitor,
  server,
}) => {
  const [olga, rex, ada] = [await visitor(), await visitor('Rex'), await visitor('Ada')];
  const { page } = olga;
  await register(olga, 'Olga');
  await server.makeOperator('Olga');
  const code = await rex.createRoom({ name: 'Back room' });
  await rex.say('Anybody here?');
  await expect(rex.panel('Chat')).toContainText('Anybody here?');
  await rex.say(MARKUP);
  await ada.queue(3);

  await page.goto('/operator');
  await expect(olga.panel('Queues')).toContainText(/3 seats.*1 waiting/);
  await expect(olga.panel('Nodes')).toContainText('The store is healthy');
  await lookAt(olga, 'overview');

  await olga.openTab('Rooms');
  await page.getByLabel('Search by code').fill('nobody here');
  await expect(page.getByText('No room matches that.')).toBeVisible();
  await page.getByLabel('Search by code').fill('rex');
  await expect(olga.panel('Rooms in use')).toContainText(/Back room.*Private/);
  await lookAt(olga, 'rooms');
  await olga.button('Look inside').click();
  const line = page.getByRole('listitem').filter({ hasText: MARKUP });
  await olga.button('Report this message from Rex', line).click();
  await expect(line).toContainText('Reported');
  await lookAt(olga, 'room');
  await page.getByRole('link', { name: 'Go to the reports' }).click();

  await expect(page).toHaveURL(/tab=reports/);
  await expect(olga.panel('Open reports').getByRole('definition')).toHaveText(['Rex', 'Olga']);
  await lookAt(olga, 'reports');
  await olga.button('Mute').click();
  await page.getByRole('textbox', { name: 'Reason' }).fill('Please stop');
  await olga.button('No end').click();
  await lookAt(olga, 'sanction');
  await olga.button('Mute', page.getByRole('dialog')).click();
  await rex.button('I understand').click();
  await expect(rex.panel('Chat')).toContainText(/muted, with no end.*Please stop/);

  await olga.openTab('Log');
  await olga.button('Sanctions in force').click();
  await expect(page.getByRole('list', { name: 'Actions' })).toContainText(/Olga muted Rex.*No end/);
  await lookAt(olga, 'log');
  await olga.button('The report').click();
  await expect(page.getByRole('dialog')).toContainText(MARKUP);
  await page.keyboard.press('Escape');
  await olga.button('Undo').click();
  await expect(page.getByText('No sanction is in force.')).toBeVisible();
  await rex.say('Sorry');

  await olga.openTab('Rooms');
  await page.getByLabel('Search by code').fill(rex.page.url());
  await olga.button('Look inside').click();
  await olga.button('Close the room').click();
  await olga
    .button('Close the room', page.getByRole('dialog', { name: `Close room ${code}?` }))
    .click();
  await expect(rex.page.getByText('An operator has closed this room.')).toBeVisible();
  await expect(page.getByText('No room matches that.')).toBeVisible();
});

test('an operator invites people, and writes what the site says', async ({ visitor, server }) => {
  const [olga, bo] = [await visitor(), await visitor()];
  const { page } = olga;
  const olgas = await register(olga, 'Olga');
  await server.makeOperator('Olga');
  await olgas.ask('PUT', `/moderators/${(await register(bo, 'Bo')).id}`);

  await page.goto('/operator?tab=people');
  await expect(olga.panel('Who may join')).toContainText('Anybody can make an account.');
  await page.getByLabel('Whom it is for').fill('The club');
  await olga.button('Make an invitation').click();
  const invitations = olga.panel('Invitations');
  await expect(invitations).toContainText(/\/sign-in#invitation=\S+.*The club1 use left/);
  await lookAt(olga, 'people');
  await olga.button('Revoke').click();
  await expect(invitations).toContainText('No invitation is open.');
  await expect(invitations).not.toContainText('#invitation');
  await olga.button('Remove the role').click();
  await expect(olga.panel('Moderators')).toContainText('There are none.');

  await olga.openTab('Site');
  await page.getByLabel('What to announce').fill(MARKUP);
  await olga.button('Announce').click();
  await olga.button('Start the countdown').click();
  const bar = bo.page.getByRole('complementary', { name: /Announcement|Maintenance/ });
  await expect(bar).toContainText([/Maintenance in (30:00|29:)/, MARKUP]);

  const save = async (panel: string, fields: Record<string, string>) => {
    for (const [label, text] of Object.entries(fields)) await page.getByLabel(label).fill(text);
    await olga.button('Save', olga.panel(panel)).click();
    await expect(olga.panel(panel).getByRole('status')).toHaveText('Saved');
  };
  await save('Name and contact', { 'The site’s name': 'Moor Club', 'How to reach': 'Ask Olga' });
  await save('Words and names', { 'Refused words': 'toad*\n\nnewt', 'Reserved names': 'Admin' });
  await save('Terms, privacy and imprint', { Markdown: `## House rules\n\nBe kind. ${MARKUP}` });
  const published = olga.panel('As it is published');
  await expect(published.getByRole('heading')).toHaveText('House rules');
  await expect(published).toContainText(MARKUP);

  await page.reload();
  await expect(page.getByLabel('The site’s name')).toHaveValue('Moor Club');
  await expect(page.getByLabel('Refused words')).toHaveValue('newt\ntoad*');
  await expect(page.getByLabel('Markdown')).toHaveValue(/House rules/);
  await lookAt(olga, 'site');
  await save('Terms, privacy and imprint', { Markdown: '' });
  await expect(published).toContainText('This page is not published.');
  await olga.button('Take it down').click();
  await olga.button('Call it off').click();
  await expect(bar).toHaveCount(0);
});
