// Plays a whole match in Firefox and in WebKitGTK. Run it with `tests/other-browsers`.

import { spawn } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { Builder, By, type WebDriver } from 'selenium-webdriver';
import { expect, test } from './support/fixtures';
import { freeAddresses } from './support/freeAddresses';
import { nextControl } from './support/nextControl';

const BROWSERS = {
  Firefox: {
    driver: 'geckodriver',
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { binary: process.env.FIREFOX } },
  },
  WebKit: {
    driver: 'WebKitWebDriver',
    capabilities: {
      browserName: 'MiniBrowser',
      'webkitgtk:browserOptions': { binary: process.env.MINI_BROWSER, args: ['--automation'] },
    },
  },
};
const PAGES = ['/learn', '/planner?seed=1', '/maps/new', '/sign-in', '/'];

/** Off a site's mark, but nearer to it than to any other. */
const BESIDE_PX = 20;

test.use({ flags: { 'bot-pace-ms': 50 } });

/** Runs in the page. WebDriver has no common way to read the console. */
function collectErrors() {
  const errors: string[] = [];
  Object.assign(window, { errors });
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
    errors.push(violatedDirective),
  );
  console.error = (...parts) => errors.push(parts.join(' '));
}

async function screenshot(browser: WebDriver, name: string) {
  await writeFile(test.info().outputPath(`${name}.png`), await browser.takeScreenshot(), 'base64');
}

const shown = (browser: WebDriver, xpath: string) =>
  browser.wait(async () => (await browser.findElements(By.xpath(xpath)))[0], 30_000, xpath);

const press = async (browser: WebDriver, name: string) =>
  (await shown(browser, `//button[@aria-label="${name}" or normalize-space()="${name}"]`)).click();

/** The drivers cannot find the middle of a group in SVG themselves. */
const NEXT_POINT = `
  const control = (${nextControl.toString()})();
  if (!(control instanceof Element)) return control;
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };`;

/** Browsers differ in whether an SVG's matrix includes the CSS transforms around it. */
async function expectSnapToSite(browser: WebDriver) {
  const site = await shown(browser, '//*[@data-anchor="board"]//*[@role="button"]');
  const middle = await browser.executeScript<{ x: number; y: number }>(
    `
  const { x, y, width, height } = arguments[0].getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };`,
    site,
  );
  await browser
    .actions()
    .move({ ...middle, x: middle.x + BESIDE_PX })
    .click()
    .perform();
  await expect.poll(() => site.getAttribute('aria-pressed')).toBe('true');
}

async function playToEnd(browser: WebDriver) {
  for (let presses = 0; ; presses++) {
    const point = await browser.wait(
      () => browser.executeScript<{ x: number; y: number } | 'over' | null>(NEXT_POINT),
      120_000,
      'something to press',
      30,
    );
    if (!point || point === 'over') return presses;
    if (presses % 40 === 1) await screenshot(browser, `match at press ${presses}`);
    await browser
      .actions()
      .move({ ...point, duration: 0 })
      .click()
      .perform();
  }
}

async function visit(browser: WebDriver, url: string) {
  await browser.manage().window().setRect({ width: 1366, height: 860 });
  for (const path of PAGES) {
    await browser.get(url + path);
    await shown(browser, '//main[not(.//*[@aria-busy="true" or text()="Loading…"])]//h1');
    await screenshot(browser, `page ${path.replace(/\W/g, ' ')}`);
  }
  await browser.executeScript("localStorage.setItem('hexmoot.doublePressMs', '0')");
  await browser.executeScript(collectErrors);
  await press(browser, 'Play against bots');
  await expectSnapToSite(browser);
  const presses = await playToEnd(browser);
  await shown(browser, '//*[contains(., "The dice and draws check out")]');
  await screenshot(browser, 'end');

  await press(browser, 'Watch the replay');
  await press(browser, 'Next turn');
  await press(browser, 'Show the board in 3D');
  await shown(browser, '//canvas | //b[text()="No 3D board."]');
  await screenshot(browser, 'replay');
  expect(await browser.executeScript('return errors')).toEqual([]);
  return presses;
}

for (const [name, { driver, capabilities }] of Object.entries(BROWSERS)) {
  test(`a whole match in ${name}`, async ({ server }) => {
    test.setTimeout(900_000);
    const [address] = await freeAddresses(1);
    const process = spawn(driver, [`--port=${address.split(':')[1]}`], { stdio: 'ignore' });
    try {
      await expect(() => fetch(`http://${address}/status`)).toPass({ timeout: 20_000 });
      const browser = await new Builder()
        .usingServer(`http://${address}`)
        .withCapabilities(capabilities)
        .build();
      const version = (await browser.getCapabilities()).getBrowserVersion();
      const presses = await visit(browser, server.url).finally(() => browser.quit());
      console.log(`${name} ${version}: the match took ${presses} presses.`);
    } finally {
      process.kill();
    }
  });
}
