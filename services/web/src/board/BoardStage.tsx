import { useMemo, useRef, type CSSProperties, type ReactNode } from 'react';
import type { Layout } from '../protocol';
import { IconButton } from '../ui/Button';
import { classes } from '../ui/classes';
import styles from './BoardStage.module.css';
import { inView, scaleOf, toScreen, zoomMax } from './camera';
import { Drawing } from './Drawing';
import type { Point } from './geometry';
import { boardBox } from './placement';
import { GuideContext, useCamera } from './useCamera';
import { useGestures } from './useGestures';

const ZOOM_STEP = 1.5;
/** A point nearer the top than this has its note below it. */
const NOTE_HEIGHT_PX = 80;

interface BoardStageProps {
  board: Layout;
  label: string;
  className?: string;
  /** Whether it can be panned and zoomed. It then takes the wheel and touches from the page. */
  movable?: boolean;
  /** Layers of SVG over the island, in the board's units. */
  children?: ReactNode;
  /** Text pinned near a point of the board. It keeps its size however the board is scaled. */
  note?: { at: Point; clearance: number; content: ReactNode };
  /** Laid over the stage, and not moved with the board. */
  overlay?: ReactNode;
}

/** The sea, with a board of any shape fitted into it. */
export function BoardStage(props: BoardStageProps) {
  const { board, label, className, movable, children, note, overlay } = props;
  const stage = useRef<HTMLDivElement>(null);
  const box = useMemo(() => boardBox(board), [board]);
  const { lens, camera, glides, controls } = useCamera(stage, box);
  useGestures(stage, movable ? controls.carry : null);

  const scale = scaleOf(lens, camera);
  const corner = toScreen(lens, camera, box);
  const pin = note && inView(lens, camera, note.at) && toScreen(lens, camera, note.at);
  const clearance = (note?.clearance ?? 0) * scale;
  const below = pin && pin.y - clearance < NOTE_HEIGHT_PX;

  return (
    <div className={classes(styles.sea, className)}>
      <div
        ref={stage}
        role="group"
        aria-label={label}
        data-anchor="board"
        className={classes(styles.stage, movable && styles.movable)}
      >
        {lens.width > 0 && (
          <Drawing board={board} box={box} corner={corner} scale={scale} glides={glides}>
            <GuideContext value={controls}>{children}</GuideContext>
          </Drawing>
        )}
        {pin && (
          <div
            role="status"
            className={classes(
              styles.note,
              below && styles.below,
              pin.y < lens.height / 2 && styles.high,
            )}
            style={
              {
                '--top': `${pin.y + (below ? clearance : -clearance)}px`,
                '--across': pin.x / lens.width,
              } as CSSProperties
            }
          >
            {note.content}
          </div>
        )}
      </div>
      {overlay}
      {movable && (
        <div role="group" aria-label="View of the board" className={styles.zoom}>
          <IconButton
            icon="plus"
            label="Zoom in"
            aria-keyshortcuts="Plus"
            aria-disabled={camera.zoom >= zoomMax(lens)}
            onClick={() => controls.zoomBy(ZOOM_STEP)}
          />
          <IconButton
            icon="minus"
            label="Zoom out"
            aria-keyshortcuts="-"
            aria-disabled={camera.zoom <= 1}
            className={styles.out}
            onClick={() => controls.zoomBy(1 / ZOOM_STEP)}
          />
          <IconButton
            icon="fit"
            label="Fit the board"
            aria-keyshortcuts="0"
            aria-disabled={camera.zoom <= 1}
            onClick={controls.fit}
          />
        </div>
      )}
    </div>
  );
}
