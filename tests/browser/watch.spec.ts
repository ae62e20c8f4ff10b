import { expect, PHONE, test } from './support/fixtures';
import { firstAsked, answerPrompt } from './support/play';

test('TV waits for a match, follows it, and moves on when it ends', async ({ visitor }) => {
  const [ada, bo, cy] = [await visitor('Ada'), await visitor('Bo'), await visitor('Cy')];
  await cy.button('TV').click();
  await expect(cy.heading).toHaveText('No match is on just now');
  await ada.hostDuel('First table');
  await expect(cy.heading).toHaveText('First table');
  await bo.hostDuel('Second table');

  await ada.forfeit();
  await expect(cy.heading).toHaveText(/ wins$/);
  await expect(cy.heading).toHaveText('Second table');
  await expect(cy.page).toHaveURL('/tv');
});

test.describe('with open hands', () => {
  test.use({ flags: { 'hands-delay-ms': 4_000 } });

  test('hands are shown late, and the choice of view survives a refresh', async ({ visitor }) => {
    const [ada, cy] = [await visitor('Ada'), await visitor('Cy', PHONE)];
    const code = await ada.hostDuel('Open table', async () => {
      await ada.openTab('Room');
      await ada.toggle('Open hands');
      await expect(ada.panel('Options')).toContainText('see every player’s hand, 4 s late.');
    });
    await cy.page.goto(`/watch/${code}`);
    await cy.button('Live Public view').click();
    await cy.button('4 s late All hands').click();
    const hands = cy.page.getByRole('group', { name: /’s hand$/ });
    await expect(hands).toHaveCount(2);

    for (let piece = 0; piece < 2; piece++)
      await answerPrompt(ada, (await firstAsked([ada])).prompt);
    const { prompt } = await firstAsked([ada]);
    const beforeSecondCamp = Date.now();
    await answerPrompt(ada, prompt);
    await expect(cy.page.getByRole('img', { name: /^Ada’s Camp on the corner/ })).toHaveCount(2);
    expect(Date.now() - beforeSecondCamp).toBeGreaterThanOrEqual(4_000);

    await cy.button('4 s late All hands').click();
    await cy.button('4 s late Ada’s hand').click();
    await cy.page.reload();
    await expect(hands).toHaveCount(1);
    await expect(hands).toBeInViewport({ ratio: 1 });
    const shown = await cy
      .group('Ada’s hand')
      .getByRole('img', { name: /^\d+ / })
      .evaluateAll((all) => all.map((card) => parseInt(card.ariaLabel ?? '')));
    expect(shown).toEqual(await ada.hand());
    await expect(cy.group('Board').getByRole('button')).toHaveCount(0);
  });
});

test('a private room is watched only if it allows it, and with its password', async ({
  visitor,
}) => {
  const [ada, cy] = [await visitor('Ada'), await visitor('Cy')];
  const code = await ada.createRoom({ name: 'Back room', password: 'heather' });
  const tryPassword = async (password: string) => {
    await cy.page.getByLabel('Password').fill(password);
    await cy.button('Watch').click();
  };
  await ada.button('Share').click();
  await expect(ada.page.getByRole('dialog')).toContainText(`/r/${code}`);
  await expect(ada.button('Copy watch link')).toHaveCount(0);
  await ada.toggle('Allow spectators');
  await expect(ada.button('Copy watch link')).toBeVisible();
  await ada.button('Close').click();

  await cy.page.goto(`/watch/${code}`);
  await tryPassword('gorse');
  await expect(cy.page.getByRole('alert')).toContainText('That is not the room’s password.');
  await tryPassword('heather');
  await expect(cy.heading).toContainText('Back room');

  await ada.openTab('Room');
  await ada.toggle('Allow spectators');
  await expect(cy.page.getByText('This room does not allow spectators.')).toBeVisible();

  await cy.page.goto('/watch/K7QM2X');
  await expect(cy.heading).toHaveText('There is no such room');
});

test('the spectator of a private room is not offered its replay', async ({ visitor }) => {
  const [ada, cy] = [await visitor('Ada'), await visitor('Cy')];
  const code = await ada.openRoom({ spectators: true, options: { seats: 2 }, bots: ['easy'] });
  await ada.start();
  await ada.forfeit();
  await expect(ada.button('Watch the replay')).toBeVisible();
  await cy.page.goto(`/watch/${code}`);
  await expect(cy.standings).toBeVisible();
  await expect(cy.button('Watch the replay')).toHaveCount(0);
});
