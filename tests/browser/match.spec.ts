import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { expectLedgersToAddUp } from './support/ledgers';
import { startMatch, SUPPLIES, type Person } from './support/Person';
import {
  offer,
  playToEnd,
  playToMainPhase,
  playUntilTradeIsPossible,
  type TradeChance,
} from './support/play';
import { startWithBot } from './support/position';

const after = (hand: number[], lost: string, gained: string) =>
  hand.map(
    (count, index) => count - Number(SUPPLIES[index] === lost) + Number(SUPPLIES[index] === gained),
  );

/** Runs `deal`, and checks that it moved one card each way. */
async function expectSwap(
  { proposer, partner, give, get }: TradeChance,
  deal: () => Promise<void>,
) {
  const [proposerHand, partnerHand] = [await proposer.hand(), await partner.hand()];
  await deal();
  await expect.poll(() => proposer.hand()).toEqual(after(proposerHand, give, get));
  await expect.poll(() => partner.hand()).toEqual(after(partnerHand, get, give));
}

test('two people and two bots play a match to its end, with a trade and a refresh', async ({
  visitor,
}) => {
  test.setTimeout(600_000);
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
  const nameOf = (person: Person) => (person === ada ? 'Ada' : 'Bo');
  await startMatch(ada, bo, 2);

  const chance = await playUntilTradeIsPossible(ada, bo);
  const { proposer, partner } = chance;
  await expectSwap(chance, async () => {
    await offer(chance, 'all');
    await partner.page.reload();
    await expect(partner.panel(`Offer from ${nameOf(proposer)}`)).toBeVisible();
    await expect(partner.panel('Log')).toContainText(`${nameOf(proposer)} offered`);
    await partner.play(partner.button('Accept'));
    await proposer.play(proposer.button(`Trade with ${nameOf(partner)}`));
  });

  await test.step('after the refresh, the dice and the yields are still those of the whole match', async () => {
    const figuresOf = async (person: Person, opener: string | RegExp, shown: string) => {
      await person.button(opener).click();
      const dialog = person.page.getByRole('dialog');
      await expect(dialog).toContainText(shown);
      const figures = await dialog.locator('ol, table').textContent();
      if (person === partner) await expectAccessible(person.page);
      await person.button('Close', dialog).click();
      return figures;
    };
    for (const [opener, shown] of [
      [/^The dice so far/, 'expected'],
      [nameOf(proposer), 'Harbors:'],
    ] as const)
      expect(await figuresOf(partner, opener, shown)).toBe(
        await figuresOf(proposer, opener, shown),
      );
  });

  await Promise.all([playToEnd(ada), playToEnd(bo)]);
  for (const person of [ada, bo]) {
    await expect(person.page.getByRole('heading', { level: 1 })).toHaveText(/win!$|wins$/);
    await expect(person.standings.locator('> li').first()).toContainText(/1\d points/);
    await expectLedgersToAddUp(person);
    expect(person.consoleErrors).toEqual([]);
  }

  await ada.button('Rematch').click();
  await expect(bo.button('I’m ready')).toBeVisible();
});

test('offers can be declined, withdrawn, countered and shut out', async ({ visitor }) => {
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
  const starting_supplies = Array(3).fill([1, 1, 1, 1, 1]);
  await startWithBot(ada, bo, { start: 'fair', dice: 'no_sevens', starting_supplies });
  const chance = await playUntilTradeIsPossible(ada, bo);
  const { proposer, partner } = chance;
  const partnerName = partner === ada ? 'Ada' : 'Bo';

  await offer(chance, partnerName);
  await partner.play(partner.button('Decline'));
  await expect(proposer.panel('Your offer')).toContainText('Declines');
  await proposer.play(proposer.button('Withdraw'));
  await expect(partner.panel(/^Offer from/)).toBeHidden();

  await expectSwap(chance, async () => {
    await offer(chance, partnerName);
    await partner.button('Counter').click();
    await partner.play(partner.button('Send counter-offer'));
    await proposer.play(proposer.button(`Trade with ${partnerName}`));
  });

  await offer({ ...chance, give: chance.get, get: chance.give }, partnerName);
  await partner.play(partner.button(/^Refuse offers from/));
  await proposer.button(/^Trade bank/).click();
  await proposer.pick('You give', chance.get);
  await expect(proposer.button('Ask all for offers')).toBeVisible();
  await expect(proposer.button(`Offer to ${partnerName}`)).toBeHidden();
});

test('one click leads from a first visit to a match against bots', async ({ visitor }) => {
  const person = await visitor();
  await person.button('Play against bots').click();
  await expect(person.prompt).toHaveText('Place your first Camp on a lit corner.');
  await expect(
    person.page.getByRole('list', { name: 'Players' }).getByRole('listitem'),
  ).toHaveCount(4);
  await expect(person.page).toHaveTitle(/^Your turn!/);

  await person.button(/^Stronghold/).click({ force: true });
  await expect(person.panel('News')).toContainText('Place your Camp first.');
  await expect(person.prompt).toHaveText('Place your first Camp on a lit corner.');
  expect(person.consoleErrors).toEqual([]);
});

test('a forfeit is confirmed first, and the others play on', async ({ visitor }) => {
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
  await startWithBot(ada, bo);
  await bo.forfeit();
  await expect(ada.panel('Log')).toContainText('Bo forfeited');
  await playToMainPhase(ada);
  await expect(bo.prompt).toContainText('You have forfeited.');
});

test('a tap near a site previews the piece, and a second tap builds it', async ({ visitor }) => {
  const person = await visitor('Ada', PHONE);
  await person.button('Play against bots').click();
  const site = person.button(/^Build a Camp/).first();
  const { x, y, width, height } = (await site.boundingBox())!;
  const tapBeside = () => person.page.touchscreen.tap(x + width + 5, y + height / 2);

  await tapBeside();
  await expect(site).toHaveAttribute('aria-pressed', 'true');
  await expect(person.group('Board')).toContainText('5 left');
  await tapBeside();
  await expect(person.page.getByRole('img', { name: /^Ada’s Camp on the corner/ })).toBeVisible();
});
