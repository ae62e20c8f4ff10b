import { createContext, useLayoutEffect, useMemo, useState, type RefObject } from 'react';
import {
  closingIn,
  confined,
  fitted,
  framing,
  inView,
  moved,
  type Camera,
  type Lens,
  type Size,
  type Slant,
} from './camera';
import type { Box, Point } from './geometry';

/** What the things on a board may ask of the view. */
interface Guide {
  /** These can be chosen now. A view that the player set is kept while it shows any of them. */
  show: (points: Point[]) => void;
  closeIn: (point: Point) => void;
  /** Back to the whole board, unless the player set the view. */
  release: () => void;
}

export const GuideContext = createContext<Guide | null>(null);

interface Held {
  /** Null for the whole board. */
  camera: Camera | null;
  /** Whether the player set it, and not the guide. */
  byHand: boolean;
  /** Whether to glide there. A gesture is followed at once. */
  glides: boolean;
}

const WHOLE: Held = { camera: null, byHand: false, glides: true };

export function useCamera(
  stage: RefObject<HTMLElement | null>,
  box: Box,
  slantOn?: (stage: Size) => Slant,
) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [held, setHeld] = useState<Held>({ ...WHOLE, glides: false });

  useLayoutEffect(() => {
    const element = stage.current;
    if (!element) return undefined;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    measure();
    const resizes = new ResizeObserver(measure);
    resizes.observe(element);
    return () => resizes.disconnect();
  }, [stage]);

  const lens = useMemo<Lens>(
    () => ({ box, ...size, slant: slantOn?.(size) }),
    [box, size, slantOn],
  );

  // The same object while the view moves, so that a pan redraws nothing on the board.
  const controls = useMemo(() => {
    const current = ({ camera }: Held) => confined(lens, camera ?? fitted(lens));
    const carry = (from: Point, to: Point, factor: number, glides = false) =>
      setHeld((before) => ({
        camera: moved(lens, current(before), from, to, factor),
        byHand: true,
        glides,
      }));
    const middle = { x: lens.width / 2, y: lens.height / 2 };
    return {
      carry,
      zoomBy: (factor: number) => carry(middle, middle, factor, true),
      fit: () => setHeld(WHOLE),
      release: () => setHeld((before) => (before.byHand || !before.camera ? before : WHOLE)),
      show: (points: Point[]) =>
        setHeld((before) =>
          before.byHand && points.some((point) => inView(lens, current(before), point))
            ? before
            : { camera: framing(lens, points), byHand: false, glides: true },
        ),
      closeIn: (point: Point) =>
        setHeld((before) => ({
          ...before,
          camera: closingIn(lens, current(before), point),
          glides: true,
        })),
    };
  }, [lens]);

  const camera = confined(lens, held.camera ?? fitted(lens));
  return { lens, camera, glides: held.glides, controls };
}
