import { expect, PHONE, test } from './support/fixtures';
import type { Person } from './support/Person';
import { MAIN_PROMPT } from './support/play';
import { setPosition, startDuel } from './support/position';

test.use({ flags: { dev: true } });

const pressClosed = (person: Person, name: RegExp) => person.button(name).click({ force: true });

test('a closed action says why, and leaves the picks and the prompt alone', async ({ visitor }) => {
  const [ada, bo] = [await visitor('Ada', PHONE), await visitor('Bo')];
  await startDuel(ada, bo);
  await setPosition(ada, { supplies: [5, 3, 0, 0, 0], dice: [3, 4] });
  await ada.play(ada.button('Roll'));
  await ada.pick('You lose', 'Wood');
  await ada.pick('You lose', 'Clay');
  await pressClosed(ada, /^Camp/);
  await expect(ada.panel('Discard')).toContainText('2 of 4 picked');
  await expect(ada.prompt).toHaveText('A 7 was rolled: discard 4 supplies.');
  await expect(ada.panel('News')).toContainText(/discard/i);

  await setPosition(ada, { supplies: [5, 3, 0, 0, 0], dice: [1, 1] });
  await ada.play(ada.button('Roll'));
  await ada.button(/^\d+ Wood$/).click();
  await pressClosed(ada, /^Stronghold/);
  await expect(ada.panel('News')).toContainText('You are short of');
  await expect(ada.button('Take back Wood, 1 picked')).toBeVisible();

  await ada.button('Close', ada.panel('Trade')).click();
  await expect(ada.prompt).toHaveText(MAIN_PROMPT);
  await pressClosed(ada, /^Stronghold/);
  await expect(ada.prompt).toContainText('You are short of');
});

/** Runs in the page. Names the controls that are partly out of view, or too narrow for a finger. */
async function hardToPress(controls: Element[]) {
  if (controls.length === 0) return ['There are no controls'];
  const entries: IntersectionObserverEntry[] = [];
  const observer = new IntersectionObserver((seen) => entries.push(...seen));
  controls.forEach((control) => observer.observe(control));
  // A change of layout replaces the controls, and then the observer may never report them.
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  entries.push(...observer.takeRecords());
  observer.disconnect();
  return controls
    .filter((control) => {
      const entry = entries.findLast(({ target }) => target === control);
      if (!entry || entry.intersectionRatio < 1) return true;
      return innerWidth < 900 && entry.boundingClientRect.width < 44;
    })
    .map((control) => control.ariaLabel ?? control.textContent);
}

for (const map of ['classic', 'shores3']) {
  test(`on ${map}, every kind of card is in view at every width`, async ({ visitor }) => {
    const [ada, bo] = [await visitor('Ada', PHONE), await visitor('Bo')];
    await startDuel(ada, bo, { map });
    const cards = ada.group('Your hand').getByRole('button');
    for (const points of [0, 1]) {
      await setPosition(ada, {
        supplies: [1, 2, 1, 2, 1],
        cards: [2, 1, 1, 1, points],
        dice: [1, 1],
      });
      await expect(cards).toHaveCount(9 + points);
      for (const [width, height] of [
        [360, 640],
        [390, 844],
        [900, 700],
        [1366, 768],
      ]) {
        await ada.page.setViewportSize({ width, height });
        await expect
          .poll(() => cards.or(ada.button('Roll')).evaluateAll(hardToPress), `at ${width} px`)
          .toEqual([]);
      }
    }
  });
}
