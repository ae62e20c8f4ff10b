import { useEffect, type RefObject } from 'react';
import { between, distance, type Point } from './geometry';

/** A finger wobbles this far in a tap. */
const TAP_SLACK_PX = 8;
const WHEEL_LINE_PX = 30;

type Carry = (from: Point, to: Point, factor: number) => void;

/** Dragging, pinching and the wheel. The click that ends a drag reaches nothing on the board. */
export function useGestures(stage: RefObject<HTMLElement | null>, carry: Carry | null) {
  useEffect(() => {
    const element = stage.current;
    if (!element || !carry) return undefined;
    const pointers = new Map<number, Point>();
    let dragged = false;

    const pointOf = ({ clientX, clientY }: MouseEvent) => {
      const { left, top } = element.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    };
    const press = (event: PointerEvent) => {
      if (event.button !== 0) return;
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
      if (!other) return carry(from, to, 1);
      const spread = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
      carry(between(from, other, 0.5), between(to, other, 0.5), spread);
    };
    const lift = (event: PointerEvent) => pointers.delete(event.pointerId);
    const click = (event: MouseEvent) => {
      if (dragged && event.detail > 0) event.stopPropagation();
    };
    const wheel = (event: WheelEvent) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_LINE_PX);
      // A pinch on a touchpad arrives as a wheel with Ctrl held, in much smaller steps.
      carry(pointOf(event), pointOf(event), Math.exp(-pixels / (event.ctrlKey ? 100 : 450)));
    };

    const stop = new AbortController();
    const { signal } = stop;
    element.addEventListener('pointerdown', press, { signal });
    addEventListener('pointermove', move, { signal });
    addEventListener('pointerup', lift, { signal });
    addEventListener('pointercancel', lift, { signal });
    element.addEventListener('click', click, { signal, capture: true });
    element.addEventListener('wheel', wheel, { signal, passive: false });
    return () => stop.abort();
  }, [stage, carry]);
}
