import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import type { Person } from './support/Person';
import { build, MAIN_PROMPT, moveFigure } from './support/play';

const TOOLS = 'Developer tools';
const ROLL_PROMPT = 'Your turn: roll the dice.';
const FIRST_CAMP_PROMPT = 'Place your first Camp on a lit corner.';

const markOf = ({ page }: Person) => page.getByRole('note', { name: 'Developer match' });
const resultsOf = ({ page }: Person) => page.getByRole('status', { name: 'Findings' });
const pictureOf = ({ page }: Person, name: RegExp) => page.getByRole('img', { name });
const clipboardOf = ({ page }: Person) => page.evaluate(() => navigator.clipboard.readText());

const rowOf = ({ page }: Person, name: string) =>
  page.getByRole('list', { name: 'Players' }).getByRole('listitem').filter({ hasText: name });

const useTool = (person: Person, name: string | RegExp) =>
  person.play(person.button(name, person.panel(TOOLS)));

async function setCounts(person: Person, subject: string, counts: Record<string, number>) {
  for (const [name, count] of Object.entries(counts))
    await person.panel(TOOLS).getByRole('textbox', { name }).fill(String(count));
  await useTool(person, `Set ${subject}`);
}

test('without --dev there is no panel, and no room of one seat', async ({ visitor }) => {
  const ada = await visitor('Ada');
  await ada.page.goto('/?debug=true');
  await ada.hostDuel('Plain table', () =>
    expect(ada.button('1', ada.group('Seats'))).toHaveCount(0),
  );
  await expect(ada.page).toHaveURL(/\/r\/\w+\?debug=true$/);
  await expect(ada.button(TOOLS)).toHaveCount(0);
  await expect(markOf(ada)).toHaveCount(0);
});

test.describe('with --dev', () => {
  test.use({ flags: { dev: true } });

  /** Ada has the panel open. Bo, who came by her link, has none. */
  async function startDuel(ada: Person, bo: Person) {
    await ada.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await ada.page.goto('/?debug=true');
    const code = await ada.createRoom({ listed: true });
    await ada.button('2', ada.group('Seats')).click();
    await ada.button('Copy invite link').click();
    await expect(ada.button('Link copied')).toBeVisible();
    const link = await clipboardOf(ada);
    expect(link).toMatch(new RegExp(`/r/${code}$`));
    await bo.join(link);
    await expect(bo.panel('Seats')).toContainText('2 of 2');
    await ada.start(bo);
    await ada.button(TOOLS).click();
    return code;
  }

  test('looking marks nothing, and the mark is shown to everybody', async ({ visitor }) => {
    const [ada, bo, cy] = [await visitor('Ada'), await visitor('Bo'), await visitor('Cy')];
    const code = await startDuel(ada, bo);
    await cy.page.goto(`/watch/${code}?debug=true`);

    await ada.openTab('Board');
    for (const [kind, count, name] of [
      ['Hexes', 19, /^\[1,-2\]$/],
      ['Corners', 54, /^1,-2,N$/],
      ['Edges', 72, /^1,-2,NW$/],
      ['Harbors', 9, /^wool -?\d,-?\d,[NEW]+$/],
    ] as const) {
      const names = ada.group(`Names of ${kind.toLowerCase()}`).locator('text');
      await expect(names).toHaveCount(0);
      await ada.toggle(kind);
      await expect(names).toHaveCount(count);
      await expect(names.filter({ hasText: name })).toBeVisible();
    }
    await ada.toggle('Hexes');
    await expect(ada.group('Names of hexes')).toHaveCount(0);

    await ada.openTab('Match');
    const figures = ada.page.getByRole('row', { name: 'Bo' }).getByRole('cell');
    await expect(figures).toHaveText(['0', '4:1', '4:1', '4:1', '4:1', '4:1']);
    await ada.button('Copy the seed').click();
    await expect(ada.button('Seed copied')).toBeVisible();
    await expect(ada.page.getByLabel('Board seed')).toHaveText(await clipboardOf(ada));

    // Her line reaches Bo after anything that she sent before it.
    await ada.say('Only looking');
    await expect(bo.panel('Chat')).toContainText('Only looking');
    await expect(markOf(bo)).toHaveCount(0);

    await ada.openTab('Hands');
    await useTool(ada, 'See the deck and all hands');
    await expect(ada.group('Deck').getByRole('listitem')).toHaveText(['14', '2', '2', '2', '5']);
    for (const person of [ada, bo, cy]) await expect(markOf(person)).toBeVisible();
    for (const person of [bo, cy]) await expect(person.button(TOOLS)).toHaveCount(0);
  });

  test('every tool that changes the match does so', async ({ visitor }) => {
    const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
    await startDuel(ada, bo);
    const camps = pictureOf(bo, /’s Camp on the corner/);

    await test.step('the setup', async () => {
      await useTool(ada, /^Step [12]: Bo$/);
      await expect(bo.prompt).toHaveText(FIRST_CAMP_PROMPT);
      await build(bo);
      await expect(camps).toHaveCount(1);
      await useTool(ada, /^Step 1: /);
      await expect(camps).toHaveCount(0);
      await useTool(ada, 'Skip the setup');
      await expect(camps).toHaveCount(4);
    });

    await test.step('the turn and the dice', async () => {
      await useTool(ada, 'Bo');
      await expect(bo.prompt).toHaveText(ROLL_PROMPT);
      await useTool(ada, 'Ada');
      await useTool(ada, 'Force 7');
      await expect(ada.group('Next roll: 3 and 4')).toBeVisible();
      await useTool(ada, 'Leave to chance');
      await expect(ada.group('Next roll: by chance')).toBeVisible();
      await ada.button('6', ada.group('First die')).click();
      await ada.button('5', ada.group('Second die')).click();
      await useTool(ada, 'Force 11');
      await ada.play(ada.button('Roll'));
      await expect(pictureOf(bo, /^Last roll: 6 and 5/)).toBeVisible();
      await expect(ada.prompt).toHaveText(MAIN_PROMPT);
      await useTool(ada, 'Reset the roll');
      await expect(ada.prompt).toHaveText(ROLL_PROMPT);
    });

    await test.step('the hands and the deck', async () => {
      await ada.openTab('Hands');
      await setCounts(ada, 'cards', { Knight: 2 });
      await expect(ada.button('Knight card, 2 held')).toBeVisible();
      await expect(ada.group('Deck').getByRole('listitem').first()).toHaveText('12');
      await useTool(ada, 'Bo');
      await setCounts(ada, 'supplies', { Wood: 20 });
      await expect(ada.page.getByRole('alert')).toContainText('The bank has too little');
      await setCounts(ada, 'supplies', { Wood: 5, Clay: 4, Wool: 3, Grain: 2, Stone: 0 });
      await expect.poll(() => bo.hand()).toEqual([5, 4, 3, 2, 0]);
      await useTool(ada, 'Draw a card');
      await expect(resultsOf(ada)).toContainText('Bo drew: ');
      await expect(bo.button(/ card, 1 held$/)).toBeVisible();
    });

    await test.step('the Warden and the card limit', async () => {
      await ada.openTab('Board');
      await ada.page.getByLabel('The Warden’s hex').selectOption({ index: 1 });
      const hex = ada.page.getByRole('option', { name: '[-2,0]', selected: true });
      const land = (await hex.innerText()).replace('[-2,0] ', '');
      await expect(pictureOf(bo, new RegExp(`^The Warden on ${land}$`))).toBeVisible();
      await useTool(ada, 'Clear the Warden');
      await expect(pictureOf(bo, /^The Warden on/)).toHaveCount(0);

      await ada.button(/^Knight card/).click();
      await ada.play(ada.button('Play Knight'));
      await moveFigure(ada, 'Warden');
      await expect(pictureOf(bo, /^The Warden on/)).toBeVisible();
      await ada.button(/^Knight card/).click();
      await expect(ada.panel('Knight')).toContainText('You have already played a card');
      await ada.openTab('Turn');
      await useTool(ada, 'Reset card limit');
      await expect(ada.button('Play Knight')).toBeEnabled();
      await ada.button('Close', ada.panel('Knight')).click();
    });

    await test.step('the checks and the points', async () => {
      await ada.openTab('Board');
      await useTool(ada, 'Run the board check');
      await expect(resultsOf(ada)).toContainText('Pieces, supplies, cards and awards all add up.');
      await ada.openTab('Match');
      await useTool(ada, 'Run the win check');
      await expect(resultsOf(ada)).toHaveText('Nobody has the 10 points to win.');
      await ada.openTab('Hands');
      await setCounts(ada, 'points', { Points: 10 });
      await expect(rowOf(bo, 'Ada').getByRole('img', { name: '10 points' })).toBeVisible();
      await ada.openTab('Match');
      await useTool(ada, 'Run the win check');
      await expect(bo.heading).toHaveText('Ada wins');
      await expect(bo.standings).toContainText('Developer tools +8');
      await expect(markOf(bo)).toBeVisible();
      await expect(bo.button('Watch the replay')).toHaveCount(0);
      await expect(bo.panel('Dice check')).toHaveCount(0);
    });

    await test.step('a restart', async () => {
      await ada.page.getByLabel('Seed to restart from').fill('heather');
      await useTool(ada, 'Restart');
      await expect(bo.prompt).toContainText(/place (a|your first) Camp/i);
      await expect(camps).toHaveCount(0);
      await expect(ada.page.getByLabel('Board seed')).toHaveText('heather');
    });
  });

  test('one plays alone on a phone, with the board in view above the sheet', async ({
    visitor,
  }) => {
    const ada = await visitor('Ada', PHONE);
    await ada.page.goto('/?debug=true');
    await ada.createRoom();
    await ada.button('1', ada.group('Seats')).click();
    await expect(ada.panel('Seats')).toContainText('1 of 1');
    await ada.start();
    await expect(markOf(ada)).toBeVisible();

    await ada.button(TOOLS).click();
    await build(ada);
    await useTool(ada, 'Skip the setup');
    await expect(pictureOf(ada, /^Ada’s Camp on the corner/)).toHaveCount(2);
    const [board, sheet] = [ada.group('Board'), ada.panel(TOOLS)];
    const { y, height } = (await board.boundingBox())!;
    expect(y + height).toBeLessThanOrEqual((await sheet.boundingBox())!.y + 1);
    await useTool(ada, 'Force 7');
    await ada.openTab('Hands');
    await expectAccessible(ada.page);

    await ada.button('Close', sheet).click();
    await ada.play(ada.button('Roll'));
    await moveFigure(ada, 'Warden');
    await ada.play(ada.button('End turn'));
    await expect(ada.prompt).toHaveText(ROLL_PROMPT);
  });
});
