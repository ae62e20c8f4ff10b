import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
} from '@playwright/test';
import { Person } from './Person';
import { Server, type Flags } from './server';

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};

interface Fixtures {
  /** The server's flags, by name, where a test needs other than the usual ones. */
  flags: Flags;
  server: Server;
  /** Somebody new on the home page, in a browser context of their own. */
  visitor: (name?: string, device?: BrowserContextOptions) => Promise<Person>;
}

export const test = base.extend<Fixtures>({
  flags: [{}, { option: true }],

  server: async ({ flags }, use) => {
    const server = await Server.create(flags);
    await use(server);
    await server.dispose();
  },

  visitor: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const crashes: Error[] = [];
    await use(async (name, device) => {
      // Without motion, a click need not wait for its target to come to rest.
      const context = await browser.newContext({
        baseURL: server.url,
        reducedMotion: 'reduce',
        ...device,
      });
      contexts.push(context);
      context.on('weberror', (error) => crashes.push(error.error()));
      const person = new Person(await context.newPage());
      await person.page.goto('/');
      if (name) await person.page.getByLabel('Your name').fill(name);
      return person;
    });
    for (const context of contexts) await context.close();
    expect(crashes).toEqual([]);
  },
});

export { expect };
