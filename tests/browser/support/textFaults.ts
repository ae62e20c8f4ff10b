import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';

/** Runs in a page that is in the pseudo-language, whose words have no plain letters. */
function findTextFaults(): string[] {
  const SLACK_PX = 1.5;
  const NAMES =
    /Hexmoot|Alder|Bramble|Clover|Dunlin|Ember|Fern|Gorse|Hazel|Deutsch|English|Español|Français|Português \(Brasil\)|[0-9a-f]{8,}|\S+@\S+/g;
  const faults: string[] = [];
  const checkEnglish = (text: string) => {
    if (/[a-z]{2}/.test(text.replace(NAMES, ''))) faults.push(`"${text}" is English`);
  };

  checkEnglish(document.title);
  for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'])
    for (const element of document.querySelectorAll(`body [${name}]`))
      checkEnglish(element.getAttribute(name)!);

  const lines: { box: DOMRect; text: string; node: Node; layer: Element | null }[] = [];
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const nodes = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode()) {
    const node = nodes.currentNode;
    const [text, parent] = [node.textContent!.trim(), node.parentElement!];
    if (!text || parent.closest('script, noscript, svg')) continue;
    if (!parent.closest('code')) checkEnglish(text);
    if (!parent.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(node);
    const isOurs = /[À-ž]/.test(text) && !parent.closest('[data-excerpt]');
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      let box: DOMRect | undefined = new DOMRect(
        line.x,
        line.y + line.height / 4,
        line.width,
        line.height / 2,
      );
      for (let holder: Element | null = parent; holder && box; holder = holder.parentElement) {
        const { overflowX, overflowY, display, clipPath } = getComputedStyle(holder);
        const outer = holder.getBoundingClientRect();
        if (display === 'contents' || display === 'inline') continue;
        const isHidden = clipPath !== 'none' || outer.width <= 1 || outer.bottom + scrollY < 0;
        const isPastSide = box.left < outer.left - SLACK_PX || box.right > outer.right + SLACK_PX;
        const isPastEnd = box.top < outer.top - SLACK_PX || box.bottom > outer.bottom + SLACK_PX;
        const holdsIn = holder.matches('button, section, li, body, [data-banner]');
        const scrolls =
          /auto|scroll/.test(overflowY) || holder.matches('[aria-hidden]:not(button *)');
        if (isHidden || (isPastEnd && scrolls)) box = undefined;
        else if (
          (isPastSide && (holdsIn || overflowX !== 'visible')) ||
          (isPastEnd && overflowY !== 'visible')
        ) {
          // A name that somebody typed, or the excerpt of a message, may end in an ellipsis.
          if (isOurs)
            faults.push(`"${text}" is cut off by <${holder.localName} ${holder.className}>`);
          box = undefined;
        }
        if (holder.matches('dialog, :popover-open')) break;
      }
      // A form's button may stay in view, over the fields that are still to be scrolled to.
      const row = parent.closest('[type=submit]')?.parentElement;
      const layer =
        row && getComputedStyle(row).position === 'sticky'
          ? row
          : parent.closest(
              '[data-decision], [data-banner], :popover-open, [data-anchor=board], [aria-live]:has(button)',
            );
      if (box && box.width > 0) lines.push({ box, text, node, layer });
    }
  }

  for (const [index, one] of lines.entries()) {
    for (const other of lines.slice(index + 1)) {
      const across =
        Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const down =
        Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      if (
        one.layer === other.layer &&
        one.node !== other.node &&
        across > SLACK_PX &&
        down > SLACK_PX
      )
        faults.push(`"${one.text}" overlaps "${other.text}"`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
  return [...new Set(faults)];
}

const SIZES = [
  { width: 360, height: 640 },
  { width: 1366, height: 768 },
];

/** No English, and no text that is cut off or lies on other text. `SCREENSHOTS` names a folder for pictures. */
export async function expectWholeText(page: Page, screen: string, sizes = SIZES) {
  for (const size of sizes) {
    await page.setViewportSize(size);
    await page.evaluate(() =>
      document.fonts.ready.then(
        () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
      ),
    );
    expect
      .soft(await page.evaluate(findTextFaults), `${screen} at ${size.width}x${size.height}`)
      .toEqual([]);
    const folder = process.env.SCREENSHOTS;
    if (folder)
      await page.screenshot({ path: join(folder, `${size.width} ${screen}.png`), fullPage: true });
  }
}
