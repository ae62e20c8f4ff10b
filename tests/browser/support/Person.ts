import { expect, type Locator, type Page } from '@playwright/test';

export const SUPPLIES = ['Wood', 'Clay', 'Wool', 'Grain', 'Stone'];

/** Somebody at a browser. They find things as a screen reader would: by role and name. */
export class Person {
  readonly consoleErrors: string[] = [];
  readonly prompt: Locator;
  readonly standings: Locator;
  readonly heading: Locator;

  constructor(readonly page: Page) {
    this.prompt = page.getByRole('status', { name: 'What to do' });
    this.standings = page.getByRole('list', { name: 'Standings' });
    this.heading = page.getByRole('heading', { level: 1 });
    page.on('console', (message) => {
      if (message.type() === 'error') this.consoleErrors.push(message.text());
    });
  }

  button(name: string | RegExp, within: Page | Locator = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  panel(name: string | RegExp) {
    return this.page.getByRole('region', { name, exact: true });
  }

  group(name: string) {
    return this.page.getByRole('group', { name, exact: true });
  }

  /** Clicks something that makes a move, and waits for the server's answer. */
  async play(target: Locator) {
    await target.click();
    await expect(this.page.locator('main[aria-busy=true]')).toHaveCount(0);
  }

  /** Returns the room's code. */
  async createRoom({ name = '', password = '', listed = false } = {}): Promise<string> {
    await this.button('Create a room').click();
    await this.page.getByLabel('Room name').fill(name);
    await this.page.getByLabel('Password').fill(password);
    if (listed) await this.toggle('Public');
    await this.button('Create the room').click();
    return this.page.getByLabel('Room code', { exact: true }).innerText();
  }

  /**
   * Opens a room over HTTP, with any fields of `CreateRoom` (options, bots, a map), and goes to its
   * lobby as the host. Returns its code.
   */
  async openRoom(room: Record<string, unknown> = {}): Promise<string> {
    const name = await this.page.evaluate(() => localStorage.getItem('hexmoot.name'));
    const data = { player_name: name ?? 'Host', ...room };
    const response = await this.page.request.post('/api/v1/rooms', { data });
    await expect(response).toBeOK();
    const { room: code, token } = (await response.json()) as { room: string; token: string };
    await this.page.evaluate(
      (place) => localStorage.setItem('hexmoot.places', JSON.stringify([place])),
      { code, token },
    );
    await this.page.goto(`/r/${code}`);
    await expect(this.panel('Seats')).toBeVisible();
    return code;
  }

  /** As the host, starts the match once the guests, who are in the lobby, and the host are ready. */
  async start(...guests: Person[]) {
    for (const person of [...guests, this]) await person.button('I’m ready').click();
    await this.button('Start match').click();
    for (const person of [...guests, this]) await expect(person.prompt).toBeVisible();
  }

  async join(codeOrLink: string) {
    await this.page.getByLabel('Room code or link').fill(codeOrLink);
    await this.button('Join').click();
  }

  async addBots(count: number) {
    const add = this.button('Add Normal bot');
    for (let added = 0; added < count; added++) {
      const open = await add.count();
      await add.first().click();
      await expect(add).toHaveCount(open - 1);
    }
  }

  async toggle(name: string) {
    await this.page.getByRole('switch', { name }).click();
  }

  /** Goes to one of the pages that share a menu in a wide header. */
  async openInWorkshop(name: string) {
    await this.button('Workshop').click();
    await this.page.getByRole('link', { name, exact: true }).click();
  }

  /** Shows one of the lobby's groups of options, which are folded away at first. */
  async openTab(name: string) {
    const more = this.button('More options');
    await expect(more.or(this.page.getByRole('tab', { name })).first()).toBeVisible();
    if (await more.and(this.page.locator('[aria-expanded=false]')).isVisible()) await more.click();
    await this.page.getByRole('tab', { name }).click();
  }

  async chooseMap(name: RegExp) {
    if (this.page.url().includes('/r/')) await this.openTab('Room');
    await this.button(/^Map: /).click();
    await this.button(name, this.page.getByRole('dialog', { name: 'Choose a map' })).click();
  }

  /** Joins the queue from the home page. */
  async queue(seats: number, { rated = false } = {}) {
    await this.button('Play now').click();
    await this.page.getByRole('switch', { name: 'Rated' }).setChecked(rated);
    const field = this.page.getByRole('dialog').getByRole('group', { name: 'Seats' });
    for (const choice of ['Any', String(seats)]) await this.button(choice, field).click();
    await this.button('Find a match').click();
  }

  /** Starts a public match against one bot, once `prepare` has had its way with the room. */
  async hostDuel(name: string, prepare?: () => Promise<void>): Promise<string> {
    const code = await this.createRoom({ name, listed: true });
    await this.button('2', this.group('Seats')).click();
    await expect(this.panel('Seats')).toContainText('1 of 2');
    await this.addBots(1);
    await prepare?.();
    await this.button('I’m ready').click();
    await this.button('Start match').click();
    await expect(this.prompt).toBeVisible();
    return code;
  }

  async forfeit() {
    await this.button('Forfeit').click();
    await this.button('Forfeit', this.page.getByRole('dialog')).click();
  }

  async say(text: string) {
    await this.page.getByRole('textbox', { name: 'Message' }).fill(text);
    await this.button('Send').click();
  }

  /** How many of each supply they hold, in the order of `SUPPLIES`. */
  async hand(): Promise<number[]> {
    const cards = this.group('Your hand').getByRole('button', { name: /^\d+ / });
    return cards.evaluateAll((all) => all.map((card) => parseInt(card.ariaLabel ?? '')));
  }

  /** Adds one card to a side of a trade, a discard or a Development Card's choice. */
  async pick(side: string, supply: string) {
    await this.button(`Add ${supply}`, this.group(side)).click();
  }
}

/** Seats two people and some bots in a room, and starts its match. */
export async function startMatch(host: Person, guest: Person, bots: number, room = {}) {
  await guest.join(await host.createRoom(room));
  await expect(host.panel('Seats')).toContainText('2 of 4');
  await host.addBots(bots);
  await guest.button('I’m ready').click();
  await host.button('I’m ready').click();
  await host.button('Start match').click();
  await expect(host.prompt).toBeVisible();
  await expect(guest.prompt).toBeVisible();
}
