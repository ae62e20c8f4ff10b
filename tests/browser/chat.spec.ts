import { register } from './support/accounts';
import { expect, test } from './support/fixtures';

test('the chats are apart until the match is over, and a spectator can be muted', async ({
  visitor,
}) => {
  const [ada, cy] = [await visitor('Ada'), await visitor('Cy')];
  // Without its token, the account's line would be marked as a guest's.
  await register(cy, 'Cy');
  await cy.page.goto(`/watch/${await ada.hostDuel('Chatty table')}`);
  await ada.say('Good luck!');
  await cy.say('<i>Bold.</i>');
  await expect(cy.panel('Spectators’ chat')).toContainText('Cy <i>Bold.</i>');
  await expect(ada.panel('Chat')).toContainText('Ada Good luck!');
  await expect(cy.panel('Spectators’ chat')).not.toContainText('Good luck!');
  await expect(ada.panel('Chat')).not.toContainText('Bold.');

  await ada.forfeit();
  for (const person of [ada, cy]) {
    await expect(person.panel('Chat')).toContainText('Ada Good luck!');
    await expect(person.panel('Chat')).toContainText('Cy <i>Bold.</i>');
    await expect(person.panel('Chat').getByRole('img', { name: 'Spectator' })).toHaveCount(1);
  }
  await ada.button('Hide messages from Cy').click();
  await expect(ada.panel('Chat')).not.toContainText('Bold.');
});

test('a muted player stays muted after a refresh, until that is undone', async ({ visitor }) => {
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
  await bo.join(await ada.createRoom());
  await bo.say('Wool for anybody?');
  await ada.button('Hide messages from Bo').click();
  await ada.say('Peace at last.');
  await expect(ada.panel('Chat')).toContainText('Peace at last.');
  await ada.page.reload();
  await expect(ada.panel('Chat')).toContainText('Peace at last.');
  await expect(ada.panel('Chat')).not.toContainText('Wool');

  await ada.button('1 hidden').click();
  await ada.button('Show messages from Bo').click();
  await expect(ada.panel('Chat')).toContainText('Bo Wool for anybody?');
});

test.describe('with the rate limit on', () => {
  test.use({ flags: { 'no-rate-limit': false } });

  test('a line that comes too fast is refused, and its text is kept', async ({ visitor }) => {
    const ada = await visitor('Ada');
    await ada.createRoom();
    const field = ada.page.getByRole('textbox', { name: 'Message' });
    const refusal = ada.panel('Chat').getByRole('alert');
    let text = '';
    for (let number = 1; !(await refusal.isVisible()); number++) {
      text = `Line ${number}.`;
      await field.fill(text);
      await field.press('Enter');
      await expect(ada.page.getByRole('log').getByText(`Ada ${text}`).or(refusal)).toBeVisible();
    }
    await expect(refusal).toContainText('too fast');
    await expect(field).toHaveValue(text);
  });
});
