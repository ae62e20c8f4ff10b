import { createContext, useLayoutEffect, useMemo, useState, type RefObject } from 'react';
import {
  closingIn,
  confined,
  fitted,
  framing,
  inView,
  moved,
  type Camera,
  type Viewport,
  type Size,
  type Tilt,
} from './camera';
import type { Box, Point } from './geometry';

/** What the things on a board may ask of the view. */
interface CameraControl {
  /** These can be chosen now. A view that the player set is kept while it shows any of them. */
  show: (points: Point[]) => void;
  closeIn: (point: Point) => void;
  /** Back to the whole board, unless the player set the view. */
  release: () => void;
}

export const CameraControlContext = createContext<CameraControl | null>(null);

interface CameraState {
  /** Null for the whole board. */
  camera: Camera | null;
  /** Whether the player set it, and not the page. */
  byHand: boolean;
  /** Whether to glide there. A gesture is followed at once. */
  glides: boolean;
}

const WHOLE: CameraState = { camera: null, byHand: false, glides: true };

export function useCamera(
  stage: RefObject<HTMLElement | null>,
  box: Box,
  slantOn?: (stage: Size) => Tilt,
) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [state, setState] = useState<CameraState>({ ...WHOLE, glides: false });

  useLayoutEffect(() => {
    const element = stage.current;
    if (!element) return undefined;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    measure();
    const resizes = new ResizeObserver(measure);
    resizes.observe(element);
    return () => resizes.disconnect();
  }, [stage]);

  const viewport = useMemo<Viewport>(
    () => ({ box, ...size, tilt: slantOn?.(size) }),
    [box, size, slantOn],
  );

  // The same object while the view moves, so that a pan redraws nothing on the board.
  const controls = useMemo(() => {
    const current = ({ camera }: CameraState) => confined(viewport, camera ?? fitted(viewport));
    const carry = (from: Point, to: Point, factor: number, glides = false) =>
      setState((before) => ({
        camera: moved(viewport, current(before), from, to, factor),
        byHand: true,
        glides,
      }));
    const middle = { x: viewport.width / 2, y: viewport.height / 2 };
    return {
      carry,
      zoomBy: (factor: number) => carry(middle, middle, factor, true),
      fit: () => setState(WHOLE),
      release: () => setState((before) => (before.byHand || !before.camera ? before : WHOLE)),
      show: (points: Point[]) =>
        setState((before) =>
          before.byHand && points.some((point) => inView(viewport, current(before), point))
            ? before
            : { camera: framing(viewport, points), byHand: false, glides: true },
        ),
      closeIn: (point: Point) =>
        setState((before) => ({
          ...before,
          camera: closingIn(viewport, current(before), point),
          glides: true,
        })),
    };
  }, [viewport]);

  const camera = confined(viewport, state.camera ?? fitted(viewport));
  return { viewport, camera, glides: state.glides, controls };
}
