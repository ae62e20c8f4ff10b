import { useEffect, useEffectEvent, type RefObject } from 'react';
import { between, distance, type Point } from './geometry';

/** A finger wobbles this far in a tap. */
const TAP_SLACK_PX = 8;
const WHEEL_LINE_PX = 30;

type Pan = (from: Point, to: Point, factor: number) => void;
type Orbit = (from: Point, to: Point) => void;

/**
 * Dragging, pinching and the wheel. The click that ends a drag reaches nothing on the board.
 * `onOrbit` takes the plain drag, and leaves panning to two fingers, Shift and the other buttons.
 */
export function useGestures(
  stage: RefObject<HTMLElement | null>,
  onPan: Pan | null,
  onOrbit?: Orbit,
) {
  const [listens, orbits] = [onPan !== null, onOrbit !== undefined];
  // A gesture goes on while the handlers change under it.
  const pan = useEffectEvent<Pan>((...move) => onPan?.(...move));
  const orbit = useEffectEvent<Orbit>((...move) => onOrbit?.(...move));

  useEffect(() => {
    const element = stage.current;
    if (!element || !listens) return undefined;
    const pointers = new Map<number, Point>();
    let dragged = false;

    const pointOf = ({ clientX, clientY }: MouseEvent) => {
      const { left, top } = element.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    };
    const press = (event: PointerEvent) => {
      if (event.button !== 0 && !orbits) return;
      if (event.isPrimary) pointers.clear();
      pointers.set(event.pointerId, pointOf(event));
      dragged = pointers.size > 1;
    };
    const move = (event: PointerEvent) => {
      const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
      if (!from || (!dragged && distance(from, to) < TAP_SLACK_PX)) return;
      dragged = true;
      const other = [...pointers.values()].find((point) => point !== from);
      pointers.set(event.pointerId, to);
      const isPlain = event.buttons === 1 && !event.shiftKey;
      if (!other) return orbits && isPlain ? orbit(from, to) : pan(from, to, 1);
      const spread = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
      pan(between(from, other, 0.5), between(to, other, 0.5), spread);
    };
    const lift = (event: PointerEvent) => pointers.delete(event.pointerId);
    const click = (event: MouseEvent) => {
      if (dragged && event.detail > 0) event.stopPropagation();
    };
    const wheel = (event: WheelEvent) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_LINE_PX);
      // A pinch on a touchpad arrives as a wheel with Ctrl held, in much smaller steps.
      pan(pointOf(event), pointOf(event), Math.exp(-pixels / (event.ctrlKey ? 100 : 450)));
    };

    const stop = new AbortController();
    const { signal } = stop;
    element.addEventListener('pointerdown', press, { signal });
    addEventListener('pointermove', move, { signal });
    addEventListener('pointerup', lift, { signal });
    addEventListener('pointercancel', lift, { signal });
    element.addEventListener('click', click, { signal, capture: true });
    element.addEventListener('wheel', wheel, { signal, passive: false });
    if (orbits)
      element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    return () => stop.abort();
  }, [stage, listens, orbits]);
}
