import { expectAccessible } from './support/axe';
import { seatScriptedPlayers } from './support/scriptedPlayers';
import { expect, test } from './support/fixtures';
import { act } from './support/input';
import { expectMatchLayout } from './support/matchLayout';
import type { Person } from './support/Person';
import { build, passUntil, playCard, playToMainPhase } from './support/play';
import { setPosition } from './support/position';

const wideName = (index: number) => 'W'.repeat(31) + 'MOQGDH'[index];

const eachSeat = (seats: number, supplies: number[]) => Array<number[]>(seats).fill(supplies);

/** Puts one Wood and one Wool on the two sides of a trade. */
async function draftTrade(person: Person) {
  await person.button(/^Trade bank/).click();
  await person.pick('You give', 'Wood');
  await person.pick('You get', 'Wool');
}

for (const [seats, map] of [
  [4, 'classic'],
  [6, 'shores56'],
] as const) {
  test(`${seats} wide names on ${map} fit every size, and axe finds nothing`, async ({
    visitor,
  }) => {
    const ada = await visitor(wideName(0));
    const options = {
      seats,
      map,
      speed: 'slow',
      dice: 'no_sevens',
      deck: [0, 0, 0, 0, 5],
      card_tracker: seats === 6,
      modules: seats === 6 ? ['busiest_harbors'] : [],
      starting_supplies: eachSeat(seats, [2, 2, 2, 2, 2]),
    };
    const code = await ada.openRoom({ name: wideName(0), public: true, options });
    const rivals = Array.from({ length: seats - 1 }, (_, index) => wideName(index + 1));
    await seatScriptedPlayers(ada, code, rivals);
    await ada.start();
    await expect(ada.panel('Tip')).toContainText('A Camp collects');
    await expectMatchLayout(ada.page);

    await playToMainPhase(ada);
    await act(ada, ada.button(/^Buy card/));
    await ada.say(wideName(0).repeat(3));
    await expectMatchLayout(ada.page);
    await draftTrade(ada);
    await expectMatchLayout(ada.page);
    if (seats === 6) await expectAccessible(ada.page);

    await act(ada, ada.button('Offer to all'));
    if (seats === 4) await expectMatchLayout(ada.page);
    const watcher = await visitor('Cy');
    await watcher.page.goto(`/watch/${code}`);
    await expect(watcher.panel(/^Offer from/)).toBeVisible();
    if (seats === 6) await expectAccessible(watcher.page);
    await act(ada, ada.button('Withdraw'));
    await expect(watcher.panel(/^Offer from/)).toBeHidden();
    await expectMatchLayout(watcher.page);

    await ada.page.setViewportSize({ width: 360, height: 640 });
    await ada.button(/^Trail/).click();
    if (seats === 4) await expectAccessible(ada.page);
  });
}

async function expectAfterRefresh({ prompt, page }: Person, text: string | RegExp) {
  await expect(prompt).toHaveText(text);
  const before = await prompt.innerText();
  await page.reload();
  await expect(prompt).toHaveText(before);
}

test('a refresh in setup, with an offer open or between free Trails loses nothing', async ({
  visitor,
}) => {
  const ada = await visitor('Ada');
  const supplies = eachSeat(2, [2, 2, 2, 2, 2]);
  const options = {
    seats: 2,
    dice: 'no_sevens',
    deck: [0, 5, 0, 0, 0],
    starting_supplies: supplies,
  };
  await seatScriptedPlayers(ada, await ada.openRoom({ options }), ['Bo']);
  await ada.start();
  await expectAfterRefresh(ada, 'Place your first Camp on a lit corner.');
  await build(ada);
  await expectAfterRefresh(ada, 'Place a Trail beside your new Camp.');

  await playToMainPhase(ada);
  await act(ada, ada.button(/^Buy card/));
  await draftTrade(ada);
  await act(ada, ada.button('Offer to all'));
  await expectAfterRefresh(ada, 'Build, trade, or end your turn.');
  await expect(ada.panel('Your offer')).toContainText('Thinking');

  await passUntil(ada, /^Your turn/);
  await playCard(ada);
  await build(ada);
  await expectAfterRefresh(ada, 'Place 1 free Trail.');
  expect(ada.consoleErrors).toEqual([]);
});

test.describe('from a set position', () => {
  test.use({ flags: { dev: true } });

  test('a refresh in a discard or a steal keeps the prompt, and what was picked', async ({
    visitor,
  }) => {
    const ada = await visitor('Ada');
    await seatScriptedPlayers(ada, await ada.openRoom({ options: { seats: 2 } }), ['Bo']);
    await ada.start();
    await setPosition(ada, {
      supplies: [2, 2, 2, 2, 2],
      rivalSupplies: [1, 1, 0, 0, 0],
      dice: [3, 4],
    });
    await act(ada, ada.button('Roll'));

    await ada.pick('You lose', 'Wood');
    await expectAfterRefresh(ada, /^A 7 was rolled: discard \d+ supplies/);
    await expect(ada.panel('Discard')).toContainText(/1 of \d+ picked/);
    await expectMatchLayout(ada.page);

    await passUntil(ada, /^Move the Warden/);
    await ada
      .button(/^Move the Warden.*to steal$/)
      .first()
      .click();
    await expectAfterRefresh(ada, 'Move the Warden to another hex.');
    await expect(ada.group('Board')).toContainText('steal from Bo');
    await act(ada, ada.button('Confirm'));
    await expect(ada.panel('Log')).toContainText('Ada stole');
  });
});

test('markup in a name, a room’s name and a message is shown as text', async ({ visitor }) => {
  const [name, room, message] = ['<b>Ada</b>', '<img src=x>', '<script>x()</script><a href=/>y'];
  const ada = await visitor(name);
  await ada.openRoom({ name: room, options: { seats: 2, start: 'fair' }, bots: ['easy'] });
  await ada.start();
  await ada.say(message);
  await expect(ada.heading).toHaveText(room);
  await expect(ada.page.getByRole('list', { name: 'Players' })).toContainText(name);
  await expect(ada.panel('Log')).toContainText(`${name} built a Camp`);
  await expect(ada.panel('Chat')).toContainText(`${name} ${message}`);
  await expect(ada.page.locator('#root :is(img, script), main [role=log] a')).toHaveCount(0);
});

test('hints lead a newcomer, each once, until they are turned off', async ({ visitor }) => {
  const ada = await visitor('Ada');
  await ada.button('Play against bots').click();
  const hint = ada.panel('Tip');
  await expect(hint).toContainText('A Camp collects');
  await expect(hint.getByRole('link', { name: /^How to play/ })).toHaveAttribute('href', '/learn');
  await build(ada);
  await expect(hint).toContainText('Trails lead');
  await ada.button('Got it').click();
  await expect(hint).toBeHidden();

  await build(ada);
  await expect(hint).toContainText('Aim to touch');
  await ada.button('Turn off').click();
  await ada.page.reload();
  await playToMainPhase(ada);
  await expect(hint).toBeHidden();
});

test('gains fly to the hand and are heard, unless motion is reduced or the sound muted', async ({
  visitor,
}) => {
  const ada = await visitor('Ada', { reducedMotion: 'no-preference' });
  const supplies = eachSeat(2, [0, 0, 3, 3, 3]);
  const options = { seats: 2, start: 'fair', dice: 'no_sevens', starting_supplies: supplies };
  await seatScriptedPlayers(ada, await ada.openRoom({ options }), ['Bo']);
  await ada.start();
  await playToMainPhase(ada);
  await ada.page.reload();

  const tally = await ada.page.evaluateHandle(() => {
    const counts = { notes: 0, flights: 0 };
    AudioBufferSourceNode.prototype.start = AudioScheduledSourceNode.prototype.stop = () =>
      void counts.notes++;
    addEventListener('animationstart', ({ target }) => {
      if ((target as Element).matches('[data-flight]')) counts.flights++;
    });
    return counts;
  });
  await act(ada, ada.button(/^Buy card/));
  await expect.poll(() => tally.evaluate(({ notes, flights }) => notes * flights)).toBeTruthy();

  const before = await tally.jsonValue();
  await ada.button('Turn the sound off').click();
  await ada.page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(ada.page.locator('[data-flight]')).toHaveCount(0);
  await act(ada, ada.button(/^Buy card/));
  await expect(ada.page.getByRole('log', { name: 'Events' }).getByText(/bought/)).toHaveCount(2);
  expect(await ada.page.locator('[data-flight]').count()).toBe(0);
  expect(await tally.jsonValue()).toEqual(before);
});
