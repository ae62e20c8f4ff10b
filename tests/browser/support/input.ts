// Presses things as one kind of player does: by mouse, by touch, or by keyboard alone.
import { expect, type Locator } from '@playwright/test';
import type { Person } from './Person';

/** More stops than any match screen has, for the Tab key or among the lit sites. */
const STOPS_MAX = 150;

/** The key that brings the focus nearer to an element, or presses it. */
function nextKey(target: Element): { key: string; presses: boolean } {
  const focused = document.activeElement ?? document.body;
  if (target === focused) return { key: 'Enter', presses: true };
  const before = target.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (target instanceof SVGElement) {
    if (!(focused instanceof SVGElement)) return { key: 'b', presses: false };
    return { key: before ? 'PageUp' : 'PageDown', presses: false };
  }
  if (target.ariaKeyShortcuts) return { key: target.ariaKeyShortcuts, presses: true };
  return { key: before ? 'Shift+Tab' : 'Tab', presses: false };
}

async function pressByKeys(target: Locator) {
  await expect(target).toBeEnabled();
  const element = await target.elementHandle();
  for (let stop = 0; stop < STOPS_MAX; stop++) {
    const { key, presses } = await element.evaluate(nextKey);
    await target.page().keyboard.press(key);
    if (presses) return;
  }
  throw new Error(`The keyboard cannot reach ${target.toString()}`);
}

const INPUTS = {
  mouse: (target: Locator) => target.click(),
  touch: (target: Locator) => target.tap(),
  keyboard: pressByKeys,
};

const chosen = new WeakMap<Person, keyof typeof INPUTS>();

export const playsBy = (person: Person, input: keyof typeof INPUTS) => chosen.set(person, input);

export const press = (person: Person, target: Locator) =>
  INPUTS[chosen.get(person) ?? 'mouse'](target);

/** Presses something that makes a move, and waits for the server's answer. */
export async function act(person: Person, target: Locator) {
  await press(person, target);
  await expect(person.page.locator('main[aria-busy=true]')).toHaveCount(0);
}
