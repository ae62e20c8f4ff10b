// Retakes the app's icons, and the picture that link previews show.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import UPNG from 'upng-js';
import { expect, test } from './support/fixtures';
import { REPOSITORY } from './support/server';

const SIZE = { width: 1200, height: 630 };
/** A palette keeps the file small. */
const COLOURS = 128;
const BYTES_MAX = 100 * 1024;

const POSTER = `
  body { display: grid; grid-template: 630px / 510px 690px; background: var(--surface); }
  body > div { display: grid; align-content: center; gap: 28px; padding: 0 30px 10px 56px; }
  body a { font-size: 42px !important; gap: 14px !important; }
  body h1 { font-size: 48px; line-height: 1.1; white-space: pre; }
  body p { color: var(--text-soft); font-size: 26px; font-weight: 700; }
  body > svg { position: static !important; padding: 16px !important; background: var(--water) !important; }
`;

test('the preview picture', async ({ visitor }) => {
  const { page, heading } = await visitor(undefined, { viewport: SIZE, bypassCSP: true });
  const slogan = (await heading.locator('span').allInnerTexts()).join('\n');
  await page.goto('/planner?map=classic&seed=hexmoot');
  const board = page.getByRole('img', { name: 'The board', exact: true });
  const wordmark = await page.getByRole('link', { name: 'Hexmoot home' }).elementHandle();
  await board.evaluate(
    (svg, { wordmark, slogan }) => {
      const element = (tag: string, ...children: (Node | string)[]) => {
        const made = document.createElement(tag);
        made.append(...children);
        return made;
      };
      const pitch = 'Two to eight players, in the browser. Fair boards, and no account.';
      const words = element('div', wordmark ?? '', element('h1', slogan), element('p', pitch));
      document.body.replaceChildren(words, svg);
    },
    { wordmark, slogan },
  );
  await page.addStyleTag({ content: POSTER });

  const shot = UPNG.decode(new Uint8Array(await page.screenshot()).buffer);
  const picture = Buffer.from(UPNG.encode(UPNG.toRGBA8(shot), SIZE.width, SIZE.height, COLOURS));
  expect(picture.length).toBeLessThan(BYTES_MAX);
  await writeFile(join(REPOSITORY, 'services/web/public/preview.png'), picture);
});

test('the icons of the installed app', async ({ visitor }) => {
  const { page } = await visitor(undefined, { bypassCSP: true });
  // Phones cut an icon to a shape of their own, and spare only its middle.
  await page.setContent(`<body style="margin: 0; background: #fffcf4">
    <img src="/favicon.svg" style="display: block; width: 70vw; margin: 15vw">`);
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: join(REPOSITORY, `services/web/public/icon-${size}.png`) });
  }
});
