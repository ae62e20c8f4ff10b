import { useMemo, useRef, type CSSProperties, type ReactNode } from 'react';
import type { Layout } from '../protocol';
import { IconButton } from '../ui/Button';
import { classes } from '../ui/classes';
import styles from './BoardStage.module.css';
import { inView, scaleOf, toScreen, zoomMax } from './camera';
import type { Point } from './geometry';
import { Island } from './Island';
import { boardBox } from './placement';
import { GuideContext, useCamera } from './useCamera';
import { useGestures } from './useGestures';

const ZOOM_STEP = 1.5;
/** From a note's point to its edge, in the board's units: clear of the largest piece. */
const NOTE_CLEARANCE = 58;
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
  /** Text pinned to a point of the board. It keeps its size however the board is scaled. */
  note?: { at: Point; content: ReactNode };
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

  const viewBox = `${box.x} ${box.y} ${box.width} ${box.height}`;
  const scale = scaleOf(lens, camera);
  const corner = toScreen(lens, camera, box);
  const pin = note && inView(lens, camera, note.at) && toScreen(lens, camera, note.at);
  const clearance = NOTE_CLEARANCE * scale;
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
        <div
          className={classes(styles.frame, glides && styles.gliding)}
          style={{
            width: box.width * scale,
            height: box.height * scale,
            translate: `${corner.x}px ${corner.y}px`,
          }}
        >
          {/* Two drawings, so that an animated piece does not repaint the island under it. */}
          <svg viewBox={viewBox} className={styles.layer}>
            <Island board={board} />
          </svg>
          <svg viewBox={viewBox} className={classes(styles.layer, styles.moving)}>
            {lens.width > 0 && <GuideContext value={controls}>{children}</GuideContext>}
          </svg>
        </div>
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
