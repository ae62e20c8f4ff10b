// Every page in the pseudo-language, at both sizes. What people type is in Cyrillic, so that it is not
// taken for English.

import type { Locator, Page } from '@playwright/test';
import type {
  Club,
  Conversation,
  Named,
  SharedMap,
  TournamentView,
} from '../../services/web/src/api/protocol';
import { pseudoWords as say } from '../../services/web/src/ui/language/pseudo';
import { befriend, register } from './support/accounts';
import { expect, test } from './support/fixtures';
import type { Person } from './support/Person';
import { playCostlyMatch } from './support/play';
import { playInAnyLanguage } from './support/playInAnyLanguage';
import { arrange, setPosition } from './support/position';
import { expectWholeText } from './support/textFaults';

const PHONE_SIZE = [{ width: 360, height: 640 }];
const DESKTOP_SIZE = [{ width: 1366, height: 768 }];

test.use({ flags: { dev: true, 'bots-offered-ms': 100, 'bot-pace-ms': 0, 'hands-delay-ms': 100 } });

async function usePseudoLanguage({ page }: Person, path?: string) {
  await page.evaluate(() => localStorage.setItem('hexmoot.language', 'en-XA'));
  await (path ? page.goto(path) : page.reload());
}

const button = (within: Page | Locator, english: string) =>
  within.getByRole('button', { name: say(english) }).first();

async function look(page: Page, screen: string, awaited?: string) {
  await expect(awaited ? page.getByText(say(awaited)).first() : page.locator('h1')).toBeAttached();
  await expect(page.getByText(say('Loading…')).or(page.locator('[aria-busy=true]'))).toHaveCount(0);
  await expectWholeText(page, screen);
}

async function lookAtPage(page: Page, path: string, awaited?: string) {
  await page.goto(path);
  await look(
    page,
    `page ${path
      .replace(/\d{4,}|\?.*/g, '')
      .replaceAll('/', ' ')
      .trim()} ${awaited ?? ''}`.trim(),
    awaited,
  );
}

/** Its button may be there at one size only, and the dialog then goes with it. */
async function lookAtDialog(
  page: Page,
  opener: string | Locator,
  screen: string,
  sizes?: typeof PHONE_SIZE,
) {
  await (typeof opener === 'string' ? button(page, opener) : opener).click();
  const dialog = page.getByRole('dialog').last();
  await expect(dialog).toBeVisible();
  await expect(page.getByText(say('Loading…'))).toHaveCount(0);
  await expectWholeText(page, screen, sizes);
  await page.keyboard.press('Escape');
}

async function lookAtTabs(page: Page, screen: string) {
  const tabs = page.getByRole('tab');
  await tabs.first().waitFor();
  for (const [index, tab] of (await tabs.all()).entries()) {
    await tab.click();
    await look(page, `${screen} tab ${index + 1}`);
  }
}

test('a guest’s pages', async ({ visitor }) => {
  const [host, ada] = [await visitor('Борис'), await visitor('Ада')];
  const { page } = ada;
  const code = await host.openRoom({ name: 'Пятница', public: true, password: 'heather' });
  await usePseudoLanguage(ada);
  await look(page, 'home', 'Classic');
  await lookAtDialog(page, 'Create a room', 'create a room');
  await host.page.goto('/');
  await host.queue(3);
  await button(page, 'Play now').click();
  await button(page, 'Scenarios').click();
  await button(page, 'Generated islands').click();
  await page.getByRole('dialog').getByRole('button', { name: '4', exact: true }).first().click();
  await look(page, 'play now', 'player waits');
  await button(page, 'Find a match').click();
  await look(page, 'queue', 'Agree to start with');
  await page.goBack();
  await look(page, 'queue pill', 'A match could start');
  await lookAtDialog(page, 'A match could start', 'queue dialog');
  await button(page, 'Leave the queue').click();
  await host.button('Cancel').click();
  await host.page.goto(`/r/${code}`);
  await page.setViewportSize(PHONE_SIZE[0]);
  await lookAtDialog(page, 'Menu', 'menu', PHONE_SIZE);

  await lookAtPage(page, '/learn', 'The first to have');
  await lookAtPage(page, '/learn/siege', 'Let the Horde attack');
  await lookAtPage(page, '/learn/great-works', 'Claim a Work');
  await lookAtPage(page, '/planner?seed=1', 'Value');
  await lookAtPage(page, '/planner?seed=1&map=island1&seats=2&start=draft', 'Likely starts');
  await lookAtPage(page, '/sign-in', 'Welcome back');
  await lookAtTabs(page, 'sign in');
  await lookAtPage(page, '/forgot-password', 'This server sends no');
  await lookAtPage(page, '/matches/0123456789abcdef01234567', 'There is no such match');
  // The entries stay English, so only the frame around them is looked at.
  await page.goto('/api-reference');
  await page.getByRole('textbox').fill('Ничего');
  await look(page, 'api reference', 'entries found');
  await lookAtPage(page, '/tv', 'No match is on');
  await lookAtPage(page, '/leaderboard', 'Nobody has a rank');
  await lookAtPage(page, '/watch/222222', 'There is no such room');
  for (const path of [
    '/reset-password#1',
    '/verify-email#1',
    '/oidc/callback',
    '/check',
    '/people',
    '/clubs',
    '/messages',
    '/maps',
    '/decks',
    '/decks/new',
    '/nowhere',
  ])
    await lookAtPage(page, path);
  await page.goto(`/r/${code}`);
  await button(page, 'Take a seat').click();
  await look(page, 'join', 'This room needs a password');
  await page.goto('/maps/new');
  await look(page, 'editor', 'Keep this deal');
  await lookAtTabs(page, 'editor');
  await lookAtDialog(page, 'Start from', 'editor templates');
});

test('a tournament’s pages', async ({ visitor }) => {
  const ada = await visitor();
  const { page } = ada;
  const adas = await register(ada, 'Ада');
  const settings = { name: 'Кубок', starts_at: Date.now() + 600_000, real_boards: true };
  const { id } = await adas.ask<TournamentView>('POST', '/tournaments', { settings });
  const path = `/tournaments/${id}`;
  for (const name of ['Борис', 'Вера', 'Глеб', 'Дина'])
    await adas.ask('POST', `${path}/actions`, { type: 'add', name });

  await usePseudoLanguage(ada, '/tournaments');
  await look(page, 'tournaments', 'Upcoming');
  await lookAtPage(page, path, 'Starts in');
  await page.goto(`${path}/edit`);
  await button(page, 'More options').click();
  await expect(page.getByRole('tab')).toHaveCount(4);
  for (const [index, tab] of (await page.getByRole('tab').all()).entries()) {
    await tab.click();
    // In a window of the usual height, the button lies over the fields that are still to be scrolled to.
    await expectWholeText(page, `tournament settings ${index + 1}`, [{ width: 360, height: 1600 }]);
  }
  await adas.ask('POST', `${path}/actions`, { type: 'start' });
  await lookAtPage(page, `${path}/projector`, 'Wins');
  await lookAtPage(page, path, 'Wins');
  await page.setViewportSize(PHONE_SIZE[0]);
  await page.goto(`${path}?show=tables`);
  await lookAtDialog(page, 'Enter the result', 'result of a table', PHONE_SIZE);
});

test('an account’s pages', async ({ visitor, server }) => {
  const [ada, bo] = [await visitor(), await visitor()];
  const { page } = ada;
  const [adas, bos] = [await register(ada, 'Ада', true), await register(bo, 'Борис')];
  await server.makeOperator('Ада');
  await befriend(adas, bos);
  const { id } = await adas.ask<Conversation>('POST', '/conversations', {
    name: 'Клуб',
    members: [bos.id],
  });
  await bos.ask('POST', `/conversations/${id}/messages`, { room: 'K7QM2X' });
  await adas.ask('POST', '/reports', { subject: { type: 'user', user: bos.id }, reason: 'Шум' });
  await adas.ask('POST', '/me/api-tokens', { label: 'Дом' });
  const hexes = [
    [0, 0],
    [1, 0],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [0, -1],
    [1, -1],
  ].map(([q, r]) => ({ q, r }));
  const map = await bos.ask<SharedMap>('POST', '/maps', { name: 'Риф', hexes });
  await adas.ask('POST', '/rooms', { player_name: 'Ада' });
  const club = await adas.ask<Club>('POST', '/clubs', { name: 'Клуб' });
  const league = await adas.ask<Named>('POST', `/clubs/${club.id}/leagues`, { name: 'Зима' });
  const cy = await visitor();
  await register(cy, 'Вера');
  for (const person of [bo, cy]) await person.queue(2, { rated: true });
  for (const person of [bo, cy]) await person.button('Accept').click();
  await bo.forfeit();

  await usePseudoLanguage(ada, '/');
  await look(page, 'home of an account', 'Your matches');
  await lookAtPage(page, '/account', 'Revoke');
  await lookAtDialog(page, 'Delete my account', 'delete the account');
  await lookAtPage(page, '/operator?tab=reports', 'Reported by');
  await lookAtDialog(page, 'Ban', 'sanction');
  await lookAtTabs(page, 'operator');
  await lookAtPage(page, '/people');
  await lookAtPage(page, `/clubs/${club.id}`, 'The league table begins');
  await lookAtPage(page, `/clubs/${club.id}/leagues/${league.id}`, 'The league table begins');
  await lookAtPage(page, `/users/${bos.id}`, 'Rating over time');
  await lookAtPage(page, '/maps', 'points');
  await lookAtPage(page, `/maps/${map.id}`, 'Spread');
  await lookAtDialog(page, 'Report', 'report');
  await lookAtPage(page, '/messages', 'An invitation');
  await lookAtDialog(page, 'New conversation', 'new conversation');
  await lookAtPage(page, `/messages/${id}`, 'Invitation to');
  await lookAtDialog(page, 'Members', 'group');

  await page.goto('/play');
  await button(page, 'Play against bots').click();
  await expect(button(page, 'Leave the queue')).toBeVisible();
  await bo.page.goto('/');
  await bo.queue(2);
  await look(page, 'match found', 'Stay here');
});

test('a lobby, a match of six at sea, its spectator, its end and its replay', async ({
  visitor,
}) => {
  test.slow();
  const [ada, watcher] = [await visitor('Ада'), await visitor('Вера')];
  const { page } = ada;
  const options = {
    map: 'shores56',
    seats: 6,
    board_seed: '1',
    points_to_win: 5,
    speed: 'slow',
    card_tracker: true,
    open_hands: true,
    modules: ['busiest_harbors'],
  };
  const code = await ada.openRoom({ spectators: true, options, bots: Array(4).fill('normal') });
  await usePseudoLanguage(ada);
  await look(page, 'lobby', 'Open seat');
  await lookAtDialog(page, 'Change mode', 'choose a mode');
  await button(page, 'More options').click();
  await lookAtDialog(page, 'Map:', 'choose a map');
  await lookAtTabs(page, 'lobby');
  await button(page, 'Add Normal bot').click();
  await button(page, 'I’m ready').click();
  await button(page, 'Start match').click();
  await look(page, 'match setup', 'Place your first Camp');
  await lookAtDialog(page, 'Legend', 'legend', DESKTOP_SIZE);
  await lookAtDialog(page, 'Settings', 'settings', DESKTOP_SIZE);
  await lookAtDialog(page, 'Keyboard', 'keyboard', DESKTOP_SIZE);
  await lookAtDialog(
    page,
    page.getByRole('button', { name: 'Alder', exact: true }),
    'player details',
  );
  await lookAtDialog(page, 'The dice so far', 'dice so far');
  await page.setViewportSize(PHONE_SIZE[0]);
  await button(page, 'Menu').click();
  await expectWholeText(page, 'match menu', PHONE_SIZE);
  await lookAtDialog(page, 'Settings', 'settings', PHONE_SIZE);
  await lookAtDialog(page, 'Legend', 'legend', PHONE_SIZE);
  await page.setViewportSize(DESKTOP_SIZE[0]);

  await usePseudoLanguage(watcher, `/watch/${code}?hands=all`);
  await look(watcher.page, 'spectator', 'Waiting for');
  await watcher.page.close();

  const seen = new Set<string>();
  await playInAnyLanguage(page, {
    beforePress: async () => {
      const instruction = (await page.locator('[data-home]').innerText()).replace(/\d/g, '');
      if (!seen.has(instruction))
        await expectWholeText(page, `match moment ${seen.add(instruction).size}`);
    },
  });
  await expect(page.getByRole('table', { name: say('Supplies gained') })).toBeVisible();
  await look(page, 'end', 'The dice and draws check out');
  await button(page, 'Watch the replay').click();
  await look(page, 'replay', 'Extra yield');
  await page.getByRole('switch').click();
  await button(page, 'Next turn').click();
  await look(page, 'replay with advice', 'chose');
});

test('a review, and playing on', async ({ visitor }) => {
  const ada = await visitor('Ада');
  const { page } = ada;
  await playCostlyMatch(ada);
  await usePseudoLanguage(ada);
  await page.route('**/review', (route) => route.abort(), { times: 1 });
  await button(page, 'Review the match').click();
  await look(page, 'review refused', 'The server cannot be reached');
  await button(page, 'Try again').click();
  await look(page, 'review', 'Turning points');
  await lookAtTabs(page, 'review');
  await button(page, 'Try it against bots').click();
  await look(page, 'play on', 'Bots and their ratings');
  await button(page, 'Start match').click();
  await look(page, 'match played on', 'Place your first Camp');
  await button(page, 'Forfeit').click();
  await button(page.getByRole('dialog'), 'Forfeit').click();
  await look(page, 'end of a match played on', 'This match was played on');
});

test('Mist with Siege', async ({ visitor }) => {
  const ada = await visitor('Ада');
  const options = { map: 'mist', seats: 2, board_seed: '7', modules: ['siege'] };
  await ada.openRoom({ options, bots: ['easy'] });
  await ada.start();
  await arrange(ada, () => []);
  await usePseudoLanguage(ada);
  await look(ada.page, 'mist with siege', 'Your turn');
});

test('the decisions of a match, and the developer tools', async ({ visitor }) => {
  const [ada, bo] = [await visitor('Ада'), await visitor('Борис')];
  const { page } = ada;
  const code = await ada.openRoom({ options: { seats: 2, board_seed: '1' } });
  await bo.join(code);
  await ada.start(bo);
  await setPosition(ada, {
    supplies: [4, 2, 2, 2, 2],
    cards: [1, 1, 1, 1, 1],
    dice: [3, 4],
    rivalSupplies: [1, 1, 1, 1, 1],
  });
  await usePseudoLanguage(ada, `/r/${code}?debug=true`);
  await usePseudoLanguage(bo);
  await page.locator('[aria-keyshortcuts=R]').click();
  await look(page, 'discard', 'You lose');
  await playInAnyLanguage(page, { until: page.locator('[aria-keyshortcuts=E]:enabled') });
  await page.locator('[aria-keyshortcuts="8"]').click();
  await look(page, 'card', 'You take');
  await page.locator('[aria-keyshortcuts=X]').click();
  await page.locator('[data-add]:enabled').first().click();
  await page.locator('[data-add]:enabled').last().click();
  await look(page, 'trade', 'You give');
  await button(page, 'Offer to all').click();
  await look(page, 'own offer', 'Withdraw');
  await look(bo.page, 'offer', 'Decline');
  await button(page, 'Withdraw').click();
  await page.locator('[aria-keyshortcuts=X]').click();
  await look(page, 'repeated offer', 'Offer again');
  await page.locator('[data-add]:enabled').first().click();
  await look(page, 'open offer', 'Ask all');
  await page.keyboard.press('Escape');
  await bo.page.locator('[aria-keyshortcuts="1"]').click();
  await look(bo.page, 'proposal', 'Offer to');
  await button(bo.page, 'Ask for a pause').click();
  await look(page, 'request for a pause', 'Agree');
  await button(page, 'Resume').click();

  await button(page, 'Developer tools').click();
  await lookAtTabs(page, 'developer tools');
  await button(page, 'Developer tools').click();
  await bo.page.close();
  await page.locator('[aria-keyshortcuts=E]').click();
  await look(page, 'pause', 'The match is paused');
});
