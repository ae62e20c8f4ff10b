// Plays a seat through the page alone. It knows only what the page shows, and wants only to get on.
import { expect, type Locator } from '@playwright/test';
import { act, press } from './input';
import { SUPPLIES, type Person } from './Person';

export const OWN_PROMPTS =
  /^(Place|Your turn|A 7|Gold|Move the Warden|Build, trade|Special|Paired)/;
export const MAIN_PROMPT = 'Build, trade, or end your turn.';

/** The prompt, once it asks something of this person; or null, once the match is over. */
export async function nextPrompt(person: Person): Promise<string | null> {
  const asked = person.prompt.filter({ hasText: OWN_PROMPTS });
  // Only the test's own limit applies: the others may have a long way to go.
  await asked.or(person.standings).waitFor({ timeout: 0 });
  const [text] = await asked.allInnerTexts();
  return text ?? null;
}

function pipsIn(siteName: string): number {
  const numbers = [...siteName.matchAll(/ (\d+)(?![\d:])/g)].map(([, number]) => Number(number));
  return numbers.reduce((pips, number) => pips + 6 - Math.abs(7 - number), 0);
}

async function previewSite(person: Person, name: RegExp, pick = Math.max): Promise<Locator> {
  const sites = person.button(name, person.group('Board'));
  await sites.first().waitFor();
  const pips = (await sites.evaluateAll((all) => all.map((site) => site.ariaLabel ?? ''))).map(
    pipsIn,
  );
  const site = sites.nth(pips.indexOf(pick(...pips)));
  await press(person, site);
  return site;
}

/** Previews and confirms the best of the lit sites that are so named. */
export async function build(person: Person, name = /./) {
  await act(person, await previewSite(person, name));
}

/** Plays a duel that has a costly decision on any board: a first Camp with the fewest pips. */
export async function playCostlyMatch(person: Person) {
  await person.openRoom({ bots: ['easy'], options: { seats: 2 } });
  await person.start();
  await nextPrompt(person);
  await act(person, await previewSite(person, /./, Math.min));
  await passUntil(person, /^Build, trade/);
  await person.forfeit();
  await expect(person.standings).toBeVisible();
}

export async function moveFigure(person: Person, figure: 'Warden' | 'Pirate') {
  const hex = await previewSite(person, new RegExp(`^Move the ${figure}`));
  const victims = person.button(/suppl/, person.panel('Steal from whom?'));
  await act(person, (await victims.count()) > 0 ? victims.first() : hex);
}

/** Picks cards until the panel's button opens, and presses it. */
async function pickAndConfirm(person: Person, panel: Locator, confirm: RegExp) {
  const open = { disabled: false };
  const button = panel.getByRole('button', { name: confirm, ...open });
  while ((await button.count()) === 0) {
    await press(person, panel.getByRole('button', { name: /^Add /, ...open }).last());
  }
  await act(person, button);
}

export async function playCard(person: Person): Promise<boolean> {
  const card = person.button(/^(Knight|Road Building|Year of Plenty|Monopoly) card/).first();
  if ((await card.count()) === 0) return false;
  const [name = ''] = (await card.getAttribute('aria-label'))?.split(' card') ?? [];
  await press(person, card);
  const panel = person.panel(name);
  if (await panel.getByRole('alert').isVisible()) {
    await press(person, person.button('Close', panel));
    return false;
  }
  await pickAndConfirm(person, panel, /^Play /);
  return true;
}

/** Gives the bank four or fewer of what is plentiful for one of what is missing. */
async function tradeWithBank(person: Person): Promise<boolean> {
  const hand = await person.hand();
  const plenty = SUPPLIES[hand.findIndex((count) => count > 4)];
  const missing = SUPPLIES[hand.indexOf(0)];
  if (!plenty || !missing) return false;
  await press(person, person.button(/^Trade bank/));
  await press(person, person.button(new RegExp(`^Pick ${plenty} for the bank`)));
  const wanted = person.button(`Add ${missing}`, person.group('You get'));
  if (await wanted.isEnabled()) await press(person, wanted);
  const trade = person.button('Trade with bank');
  const possible = await trade.isEnabled();
  await act(person, possible ? trade : person.button('Close', person.panel('Trade')));
  return possible;
}

async function spend(person: Person): Promise<boolean> {
  const open = person.group('Actions').getByRole('button', { disabled: false });
  const names = await open.allInnerTexts();
  const best = ['Stronghold', 'Camp', 'Trail', 'Buy card'].find((action) =>
    names.some((name) => name.startsWith(action)),
  );
  if (!best) return false;
  await act(person, open.filter({ hasText: best }));
  if (best !== 'Buy card') await build(person);
  return true;
}

/** Does the next thing that the prompt asks for. */
export async function answerPrompt(person: Person, prompt: string) {
  if (prompt.startsWith('Place')) await build(person);
  else if (prompt.startsWith('Your turn')) await act(person, person.button('Roll'));
  else if (prompt.startsWith('A 7'))
    await pickAndConfirm(person, person.panel('Discard'), /^Discard/);
  else if (prompt.startsWith('Move the Warden')) await moveFigure(person, 'Warden');
  else if (prompt.startsWith('Gold'))
    await pickAndConfirm(person, person.panel('Gold'), /^Take these/);
  else if (prompt.startsWith('Special')) await act(person, person.button('Done'));
  else if (!((await spend(person)) || (await tradeWithBank(person)) || (await playCard(person)))) {
    await act(person, person.button('End turn'));
  }
}

/** Plays, spending nothing, until the prompt is the wanted one. */
export async function passUntil(person: Person, wanted: RegExp): Promise<string> {
  for (;;) {
    const prompt = await nextPrompt(person);
    if (prompt === null) throw new Error(`The match ended before ${wanted}.`);
    if (wanted.test(prompt)) return prompt;
    if (prompt === MAIN_PROMPT) await act(person, person.button('End turn'));
    else await answerPrompt(person, prompt);
  }
}

/** Plays until the person has rolled and may build and trade. */
export const playToMainPhase = (person: Person) => passUntil(person, /^Build, trade/);

export async function playToEnd(person: Person) {
  for (let prompt = await nextPrompt(person); prompt; prompt = await nextPrompt(person)) {
    await answerPrompt(person, prompt);
  }
}

/** Whoever of these people is asked for something first. */
export async function firstAsked(people: Person[]) {
  let found: { person: Person; prompt: string } | undefined;
  await expect
    .poll(
      async () => {
        for (const person of people) {
          const [prompt] = await person.prompt.filter({ hasText: OWN_PROMPTS }).allInnerTexts();
          if (prompt) found = { person, prompt };
        }
        return found;
      },
      { intervals: [20] },
    )
    .toBeDefined();
  return found!;
}

export interface TradeChance {
  proposer: Person;
  partner: Person;
  /** A supply that the proposer holds. */
  give: string;
  /** Another, which the partner holds. */
  get: string;
}

/** Plays two seats, spending nothing, until the one whose turn it is could trade with the other. */
export async function playUntilTradeIsPossible(one: Person, other: Person): Promise<TradeChance> {
  for (;;) {
    const { person: proposer, prompt } = await firstAsked([one, other]);
    if (prompt !== MAIN_PROMPT) {
      await answerPrompt(proposer, prompt);
      continue;
    }
    const partner = proposer === one ? other : one;
    // The partner's page has then caught up with this turn's yield and theft.
    const turn = await proposer.page
      .getByRole('banner')
      .getByText(/^Turn \d+$/)
      .innerText();
    await expect(partner.page.getByRole('banner').getByText(turn, { exact: true })).toBeVisible();
    await expect(partner.prompt).toContainText('build, trade or end the turn');
    const [mine, theirs] = [await proposer.hand(), await partner.hand()];
    for (const give of SUPPLIES.filter((_, index) => mine[index] > 0)) {
      const get = SUPPLIES.find((supply, index) => supply !== give && theirs[index] > 0);
      if (get) return { proposer, partner, give, get };
    }
    await act(proposer, proposer.button('End turn'));
  }
}

export async function offer({ proposer, give, get }: TradeChance, to: string) {
  await proposer.button(/^Trade bank/).click();
  await proposer.pick('You give', give);
  await proposer.pick('You get', get);
  await act(proposer, proposer.button(`Offer to ${to}`));
}
