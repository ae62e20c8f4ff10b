// Ignores the second half of a double click, tap or key press, on every page. Otherwise it would act
// twice, or press whatever has taken the first control's place.
//
// Controls that are meant to be pressed in quick succession have `data-repeatable`, or lie within it.
import { readStored } from './stored';

/** Systems allow 500 ms for a double click, and a double tap can be slower. */
const DOUBLE_PRESS_MS = 700;
/** Nobody reacts faster than this to a change on the screen. */
const REACTION_MS = 300;
/** How far the second half may land from the first. */
const DRIFT_PX = { mouse: 10, touch: 32 };

const CONTROLS = 'button, a, summary, [role=button], [data-repeatable]';

interface Press {
  at: number;
  point?: { x: number; y: number; drift: number };
  key?: string;
  /** Sent again by a key that is held down. */
  held?: boolean;
}

interface Accepted {
  press: Press;
  control: Element;
  text: string | null;
  repeatable: boolean;
  guardedUntil: number;
}

/** The pointer or key that went down last, until it has made its click. */
let current: Press | undefined;
let last: Accepted | undefined;
let frame = 0;
const dimmed = new Set<Element>();

/** The stored value is for scripts, which press faster than people do. */
const doublePressMs = () => Number(readStored('doublePressMs') ?? DOUBLE_PRESS_MS);

const closest = (target: EventTarget | null, selector: string) =>
  target instanceof Element ? target.closest(selector) : null;

const isRepeatable = (target: EventTarget | null) => closest(target, '[data-repeatable]') !== null;

function isSamePlace(first: Accepted, { key, point }: Press, target: EventTarget | null) {
  if (key !== first.press.key) return false;
  if (key !== undefined || closest(target, CONTROLS) === first.control) return true;
  const from = first.press.point;
  return !!from && !!point && Math.hypot(point.x - from.x, point.y - from.y) <= point.drift;
}

function isSecondHalf(press: Press, target: EventTarget | null): boolean {
  if (press === last?.press) return false;
  if (isRepeatable(target) && last?.repeatable !== false) return false;
  if (press.held) return true;
  return last !== undefined && press.at < last.guardedUntil && isSamePlace(last, press, target);
}

/** Shows that a control which has come up under the pointer takes no press yet. */
function dimReplacement() {
  cancelAnimationFrame(frame);
  const point = last?.press.point;
  if (!last || !point || last.repeatable || performance.now() >= last.guardedUntil)
    return undimAll();
  const control = closest(document.elementFromPoint(point.x, point.y), 'button, a');
  if (control && control.textContent !== last.text) {
    control.toggleAttribute('data-guarded', true);
    dimmed.add(control);
  }
  frame = requestAnimationFrame(dimReplacement);
}

function undimAll() {
  dimmed.forEach((control) => control.removeAttribute('data-guarded'));
  dimmed.clear();
}

function forget() {
  last = undefined;
  undimAll();
}

function ignore(event: Event) {
  event.preventDefault();
  event.stopPropagation();
}

function acceptOrIgnore(press: Press, event: Event) {
  if (isSecondHalf(press, event.target)) return ignore(event);
  const control = closest(event.target, CONTROLS);
  if (!control || press === last?.press) return;
  undimAll();
  last = {
    press,
    control,
    text: control.textContent,
    repeatable: isRepeatable(control),
    guardedUntil: event.timeStamp + doublePressMs(),
  };
  frame = requestAnimationFrame(dimReplacement);
}

function onPointerDown(event: PointerEvent) {
  const drift = event.pointerType === 'mouse' ? DRIFT_PX.mouse : DRIFT_PX.touch;
  current = { at: event.timeStamp, point: { x: event.clientX, y: event.clientY, drift } };
  if (isSecondHalf(current, event.target)) event.stopPropagation();
}

/** This is what moves the focus, selects a word and opens a list. */
function onMouseDown(event: MouseEvent) {
  if (current && isSecondHalf(current, event.target)) ignore(event);
}

function onKeyDown(event: KeyboardEvent) {
  const { key, repeat, target, timeStamp } = event;
  if (key !== last?.press.key) forget();
  const press = { at: timeStamp, key, held: repeat };
  // Space clicks once, when it is released, however long it was held.
  if (key !== ' ' || !repeat) current = press;
  // The board's sites act on the key itself, and make no click.
  if ((key === 'Enter' || key === ' ') && closest(target, CONTROLS)) acceptOrIgnore(press, event);
}

function onClick(event: MouseEvent) {
  // A screen reader may click with no pointer or key.
  acceptOrIgnore(current ?? { at: event.timeStamp }, event);
  current = undefined;
}

export function guardAgainstDoublePresses() {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('keydown', onKeyDown, true);
  addEventListener('click', onClick, true);
  // Whoever has typed since means to send again.
  addEventListener('input', forget, true);
}

/** For a repeatable control whose press has turned out to be final, as when it builds. */
export function endRepeats() {
  if (last) last.repeatable = false;
}

/** A slow answer changes the screen late, just as an impatient second press may come. */
export async function guardPastAnswer<T>(request: Promise<T>): Promise<T> {
  const asker = last;
  const answer = await request;
  if (asker && asker === last) {
    const reactedAt = performance.now() + Math.min(REACTION_MS, doublePressMs());
    asker.guardedUntil = Math.max(asker.guardedUntil, reactedAt);
    dimReplacement();
  }
  return answer;
}
