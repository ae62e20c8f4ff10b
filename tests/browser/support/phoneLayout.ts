import { expect, type Page } from '@playwright/test';

const TARGET_PX = 44;

function findFaults(targetPx: number): string[] {
  const { clientWidth, scrollWidth } = document.documentElement;
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const faults: string[] = [];
  if (scrollWidth > clientWidth) faults.push(`The page is ${scrollWidth} wide`);
  if (dialog && dialog.scrollWidth > dialog.clientWidth) faults.push('The dialog scrolls sideways');

  const isShown = (element: Element) =>
    element.checkVisibility() &&
    !element.closest('.visually-hidden') &&
    element.getBoundingClientRect().bottom + scrollY > 0;
  const partsLike = (selector: string) =>
    [...(dialog ?? document).querySelectorAll(selector)].filter(isShown).map((element) => ({
      element,
      box: element.getBoundingClientRect(),
      name: `"${(element.ariaLabel ?? element.textContent ?? '').slice(0, 40)}"`,
    }));

  const controls = partsLike('button, a, input, textarea, summary');
  for (const { box, name } of controls) {
    if (Math.min(box.width, box.height) < targetPx - 0.5) faults.push(`${name} is a small target`);
  }
  // What has scrolled out of a log lies under its neighbours, unseen.
  const parts = [...controls, ...partsLike('h1, h2, h3, p, output, figure')].filter(
    ({ element }) => !element.closest('[role=log]'),
  );
  // A dialog's last button may stay in view, over the fields that are still to be scrolled to.
  const staysInView = ({ parentElement }: Element) =>
    dialog && parentElement && getComputedStyle(parentElement).position === 'sticky';
  parts.forEach(({ element, box, name }, index) => {
    if (box.left < -0.5 || box.right > clientWidth + 0.5) faults.push(`${name} is cut off`);
    for (const other of parts.slice(index + 1)) {
      if (element.contains(other.element) || other.element.contains(element)) continue;
      if (staysInView(other.element)) continue;
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 1 && down > 1) faults.push(`${name} overlaps ${other.name}`);
    }
  });
  return faults;
}

/** Nothing scrolls sideways, is cut off or overlaps, and every control is large enough to tap. */
export async function expectFitsPhone(page: Page) {
  expect(await page.evaluate(findFaults, TARGET_PX), `the layout of ${page.url()}`).toEqual([]);
}
