// What links and browsers hold from release 0.1.0.

import type { Conversation, SharedMap } from '../../services/web/src/api/protocol';
import { register } from './support/accounts';
import { expect, test } from './support/fixtures';

test('each address opens the same page', async ({ visitor }) => {
  const [ada, bo] = [await visitor(), await visitor('Bo')];
  const { page, heading } = ada;
  const adas = await register(ada, 'Ada');
  const hexes = [
    [0, 0],
    [1, 0],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [0, -1],
    [1, -1],
  ].map(([q, r]) => ({ q, r }));
  const map = await adas.ask<SharedMap>('POST', '/maps', { name: 'Reef', hexes });
  const bos = await register(bo, 'Bo');
  const talk = await adas.ask<Conversation>('POST', '/conversations', { members: [bos.id] });
  const code = await bo.openRoom({
    name: 'Friday',
    public: true,
    options: { seats: 2, open_hands: true },
    bots: ['easy'],
  });

  const pages = {
    '/': /^Settle the island/,
    [`/r/${code}`]: `Join room ${code}`,
    [`/r/${code.toLowerCase().replace(/^.../, '$&%20')}/`]: `Join room ${code}`,
    [`/watch/${code}`]: 'Friday',
    [`/watch/${code}?hands=all`]: /^Hands are .* late|Friday/,
    '/play': 'Finding a match…',
    '/tv': 'No match is on just now',
    '/planner?map=large&seats=5&seed=x&start=draft': 'Setup planner',
    '/learn#sea': 'How to play',
    '/check': 'Check the dice',
    '/maps?q=Reef&order=newest&mine=1': 'Maps',
    '/maps/new': 'Draw a map',
    [`/maps/${map.id}`]: 'Reef',
    [`/maps/${map.id}/edit`]: 'Edit your map',
    '/sign-in?next=%2Fpeople': 'People',
    '/account': 'Settings',
    [`/users/${adas.id}`]: 'Ada',
    '/leaderboard?of=bots': 'Leaderboard',
    '/messages': 'Messages',
    '/operator': 'This page is for operators',
    '/users/ada': 'There is no such page',
    '/r/': 'There is no such page',
    [`/messages/${talk.id}`]: 'Messages',
  };
  for (const [path, title] of Object.entries(pages)) {
    await page.goto(path);
    await expect(heading, path).toHaveText(title);
  }
  await expect(ada.panel('Conversation')).toContainText('Bo');

  await bo.start();
  await bo.forfeit();
  await bo.button('Watch the replay').click();
  await expect(bo.heading).toHaveText('Replay: Classic');
  await page.goto(`${new URL(bo.page.url()).pathname}?move=1&seat=2&board=2d`);
  await expect(page.getByRole('slider', { name: 'Move', exact: true })).toHaveValue('1');
});

test('a saved seat, sign-in and preferences are kept', async ({ visitor }) => {
  const ada = await visitor('Ada');
  const { page } = ada;
  // Both write to the browser's storage as 0.1.0 did.
  await register(ada, 'Ada');
  await ada.openRoom({ options: { seats: 2 }, bots: ['easy'] });
  await ada.start();
  const preferences = {
    theme: 'dark',
    muted: 'yes',
    noHints: 'yes',
    noShortcuts: 'yes',
    board: '3d',
    wish: '3 shores3 slow casual',
  };
  await page.evaluate((all) => {
    for (const [key, value] of Object.entries(all)) localStorage.setItem(`hexmoot.${key}`, value);
  }, preferences);

  await page.goto('/');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(ada.button('Ada: your account')).toBeVisible();
  await ada.button('Play now').click();
  await expect(page.getByRole('dialog').getByRole('button', { pressed: true })).toHaveText([
    'Base game',
    '3',
    'Slow',
    'Shores for three',
  ]);
  await ada.button('Close').click();
  await ada.button('Back to the room').click();
  await expect(ada.prompt).toContainText('Place your first Camp');
  for (const name of ['Turn the sound on', 'Show the board in 2D'])
    await expect(ada.button(name)).toBeVisible();
  await expect(ada.panel('Tip')).toHaveCount(0);
  await ada.button('Keyboard').click();
  await expect(page.getByRole('switch', { name: 'Single-key shortcuts' })).not.toBeChecked();
});
