import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import type { Person } from './support/Person';
import { build, nextPrompt, playToMainPhase } from './support/play';

const canvasOf = ({ page }: Person) => page.locator('canvas');
const campsOf = ({ page }: Person) => page.getByRole('img', { name: /^Ada’s Camp on the corner/ });
const noticeOf = ({ page }: Person) => page.getByText('No 3D board.');

/** What WebGL has drawn, without the layer of SVG over it. */
async function sceneOf(person: Person) {
  const showPage = (shown: boolean) =>
    canvasOf(person).evaluate(
      (canvas, visibility) => {
        canvas.style.visibility = 'visible';
        document.body.style.visibility = visibility;
      },
      shown ? '' : 'hidden',
    );
  const clip = (await canvasOf(person).boundingBox())!;
  await showPage(false);
  const picture = await person.page.screenshot({ clip });
  await showPage(true);
  return picture;
}

const harborOf = ({ page }: Person) =>
  page
    .getByRole('img', { name: /harbor/i })
    .first()
    .boundingBox();

async function startDuel(ada: Person, address: string) {
  await ada.page.goto(address);
  await ada.hostDuel('In the round');
  await nextPrompt(ada);
}

test('a piece is built on the 3D board, from any side', async ({ visitor }) => {
  const ada = await visitor('Ada');
  const { page } = ada;
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await startDuel(ada, '/');
  expect(scripts.filter((url) => url.includes('View3d'))).toEqual([]);

  // A browser keeps only the first 250 timings.
  await page.evaluate(() => performance.clearResourceTimings());
  await ada.button('Show the board in 3D').click();
  await expect(canvasOf(ada)).toBeVisible();
  // The page fetches a script before it imports it, and the import must come from the cache.
  const downloads = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ transferSize }) => transferSize > 0)
      .map(({ name }) => name),
  );
  expect(downloads.filter((url) => /View3d.*\.js$/.test(url))).toHaveLength(1);
  const [front, harbor] = [await sceneOf(ada), await harborOf(ada)];

  const stage = (await ada.group('Board').boundingBox())!;
  await page.mouse.move(stage.x + 30, stage.y + stage.height / 2);
  await page.mouse.down();
  await page.mouse.move(stage.x + 330, stage.y + stage.height / 2 + 30, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => harborOf(ada)).not.toEqual(harbor);
  const empty = await sceneOf(ada);
  expect(empty.equals(front)).toBe(false);
  expect(empty.equals(await sceneOf(ada))).toBe(true);

  await build(ada);
  await expect(campsOf(ada)).toHaveCount(1);
  await expect.poll(async () => empty.equals(await sceneOf(ada))).toBe(false);
  await expectAccessible(page);

  await page.reload();
  await expect(canvasOf(ada)).toBeVisible();
  await ada.button('Show the board in 2D').click();
  await expect(canvasOf(ada)).toHaveCount(0);
  await expect(campsOf(ada)).toHaveCount(1);
  expect(ada.consoleErrors).toEqual([]);
});

test('a phone asks for 3D in its address, and goes on in 2D when the browser stops drawing', async ({
  visitor,
}) => {
  const ada = await visitor('Ada', PHONE);
  await startDuel(ada, '/?board=3d');
  await expect(canvasOf(ada)).toBeVisible();
  await build(ada);
  await expect(campsOf(ada)).toHaveCount(1);

  await canvasOf(ada).evaluate((canvas: HTMLCanvasElement) =>
    canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext(),
  );
  await expect(noticeOf(ada)).toBeVisible();
  await expect(canvasOf(ada)).toHaveCount(0);
  await playToMainPhase(ada);
  await expect(campsOf(ada)).toHaveCount(2);
});

test.describe('with WebGL off', () => {
  test.use({ webGl: false });

  test('the match goes on in 2D, with a notice', async ({ visitor }) => {
    const ada = await visitor('Ada');
    await startDuel(ada, '/?board=3d');
    await expect(noticeOf(ada)).toBeVisible();
    await expect(canvasOf(ada)).toHaveCount(0);
    await playToMainPhase(ada);
    await expect(campsOf(ada)).toHaveCount(2);
  });
});
