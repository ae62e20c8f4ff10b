import { seatScriptedPlayers } from './support/scriptedPlayers';
import { expect, test } from './support/fixtures';
import { act } from './support/input';
import {
  build,
  firstAsked,
  MAIN_PROMPT,
  moveFigure,
  answerPrompt,
  passUntil,
  playCard,
  playToMainPhase,
} from './support/play';

const RIVALS = ['Bo', 'Cy', 'Di', 'Ed', 'Flo'];
/** Rarely rolled, so that the bank never runs short. */
const NUMBERS = [2, 12];

/** A strip of gold between two strips of sea: every Camp is on a coast, and strikes gold. */
const GOLD_COAST = {
  name: 'Gold coast',
  harbors: [],
  hexes: Array.from({ length: 16 }, (_, q) => [
    { q, r: -1, terrain: 'sea' },
    { q, r: 0, terrain: 'gold', number: NUMBERS[q % NUMBERS.length] },
    { q, r: 1, terrain: 'sea' },
  ]).flat(),
};

test('six seats at sea: Ships built and moved, a gold pick and the Pirate', async ({ visitor }) => {
  const [ada, watcher] = [await visitor('Ada'), await visitor('Gil')];
  const options = {
    seats: 6,
    map: 'custom',
    points_to_win: 10,
    dice: 'no_sevens',
    deck: [10, 0, 0, 0, 0],
    order: 'founding_roll',
    card_tracker: true,
    starting_supplies: Array(6).fill([1, 0, 2, 1, 1]),
  };
  const code = await ada.openRoom({ options, map_file: GOLD_COAST, spectators: true });
  await seatScriptedPlayers(ada, code, RIVALS);
  await ada.start();
  await watcher.page.goto(`/watch/${code}`);
  const log = ada.panel('Log');
  await expect(log).toContainText(/Founding roll.*Ada rolled/);

  for (let camp = 0; camp < 2; camp++) {
    await passUntil(ada, /^Place your/);
    await build(ada);
    await expect(ada.prompt).toHaveText('Place a Trail or a Ship beside your new Camp.');
    await ada.button(/^Ship/).click();
    await build(ada, /^Build a Ship/);
  }
  await answerPrompt(ada, await passUntil(ada, /^Gold! Pick/));
  await expect(log).toContainText('Ada took');

  await playToMainPhase(ada);
  await ada.button(/^Move Ship/).click();
  await ada
    .button(/^Pick up the Ship/)
    .first()
    .click();
  const place = ada.button(/^Move the Ship to/).first();
  const where = (await place.getAttribute('aria-label'))!.replace('Move the Ship to ', '');
  await place.click();
  await act(ada, ada.button('Confirm'));
  await watcher.page
    .getByRole('img', { name: `Ada’s Ship on ${where}` })
    .first()
    .waitFor();
  await expect(ada.button(/^Move Ship/)).toBeDisabled();

  await ada.button(/^Ship/).click();
  await build(ada);
  await expect(ada.page.getByRole('img', { name: /^Ada’s Ship/ })).toHaveCount(3);
  await act(ada, ada.button(/^Buy card/));

  await passUntil(ada, /^Your turn/);
  await playCard(ada);
  await expect(ada.prompt).toHaveText('Move the Warden on land, or the Pirate at sea.');
  await moveFigure(ada, 'Pirate');
  await expect(watcher.page.getByRole('img', { name: /^The Pirate on / })).toBeVisible();
  await expect(watcher.page.getByRole('group', { name: 'Known supplies' })).toHaveCount(6);
  expect([...ada.consoleErrors, ...watcher.consoleErrors]).toEqual([]);
});

for (const rule of ['special_build', 'paired'] as const) {
  test(`five seats take their extra turns by the rule ${rule}`, async ({ visitor }) => {
    const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
    const options = {
      seats: 5,
      map: 'large',
      start: 'fair',
      dice: 'no_sevens',
      extra_turns: rule,
      starting_supplies: Array(5).fill([2, 2, 0, 0, 0]),
    };
    const code = await ada.openRoom({ options });
    await bo.join(code);
    await seatScriptedPlayers(ada, code, RIVALS.slice(2));
    await ada.start(bo);

    const extraTurn = rule === 'paired' ? 'Paired turn' : 'Special build';
    let { person, prompt } = await firstAsked([ada, bo]);
    while (!prompt.startsWith(extraTurn)) {
      const other = person === ada ? bo : ada;
      if (prompt === MAIN_PROMPT && rule === 'special_build') {
        await act(other, other.button('Raise flag'));
        await expect(person.page.getByRole('img', { name: 'Asks for a special' })).toBeVisible();
      }
      await act(person, person.button(/^(Roll|End turn)$/));
      ({ person, prompt } = await firstAsked([ada, bo]));
    }

    await expect(person.page.getByRole('banner')).toContainText(extraTurn);
    await expect(person.panel('Log')).toContainText(`${extraTurn} for`);
    await person.button(/^Trail/).click();
    await build(person);
    await expect(
      person.page.getByRole('img', { name: person === ada ? /^Ada’s Trail/ : /^Bo’s Trail/ }),
    ).toHaveCount(3);
    await expect(person.button(rule === 'paired' ? 'End turn' : 'Done')).toBeEnabled();
  });
}
