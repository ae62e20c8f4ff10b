import { useMemo, useRef, type ReactNode } from 'react';
import type { Layout } from '@/api/protocol';
import { classes } from '@/ui/classes';
import styles from './view.module.css';
import { scaleOf, toScreen, zoomMax } from './camera';
import { Drawing } from './Drawing';
import { PinnedNote, type Note } from './PinnedNote';
import { boardBox } from './placement';
import { CameraControlContext, useCamera } from './useCamera';
import { useGestures } from './useGestures';
import { ViewControls } from './ViewControls';

export interface ViewProps {
  board: Layout;
  label: string;
  /** Whether it can be panned and zoomed. It then takes the wheel and touches from the page. */
  movable?: boolean;
  /** Layers of SVG over the island. They place themselves by `useProjection`. */
  children?: ReactNode;
  note?: Note;
}

/** The board in 2D. */
export function View2d({ board, label, movable, children, note }: ViewProps) {
  const stage = useRef<HTMLDivElement>(null);
  const box = useMemo(() => boardBox(board), [board]);
  const { viewport, camera, glides, controls } = useCamera(stage, box);
  useGestures(stage, movable ? controls.carry : null);

  const scale = scaleOf(viewport, camera);
  const corner = toScreen(viewport, camera, box);
  return (
    <>
      <div
        ref={stage}
        role="group"
        aria-label={label}
        data-anchor="board"
        className={classes(styles.stage, movable && styles.movable)}
      >
        {viewport.width > 0 && (
          <Drawing board={board} box={box} corner={corner} scale={scale} glides={glides}>
            <CameraControlContext value={controls}>{children}</CameraControlContext>
          </Drawing>
        )}
        {note && <PinnedNote note={note} viewport={viewport} camera={camera} />}
      </div>
      {movable && (
        <ViewControls
          zoom={camera.zoom}
          zoomMax={zoomMax(viewport)}
          onZoom={controls.zoomBy}
          onFit={controls.fit}
        />
      )}
    </>
  );
}
