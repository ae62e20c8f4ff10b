import type { CSSProperties, ReactNode } from 'react';
import { classes } from '@/ui/classes';
import { inView, scaleOf, toScreen, type Camera, type Viewport } from './camera';
import type { Point } from './geometry';
import styles from './PinnedNote.module.css';

/** A point nearer the top than this has its note below it. */
const NOTE_HEIGHT_PX = 80;

/** Text pinned near a point of the board. It keeps its size however the board is scaled. */
export interface Note {
  at: Point;
  clearance: number;
  content: ReactNode;
}

export function PinnedNote({
  note,
  viewport,
  camera,
}: {
  note: Note;
  viewport: Viewport;
  camera: Camera;
}) {
  if (!inView(viewport, camera, note.at)) return null;
  const pin = toScreen(viewport, camera, note.at);
  const clearance = note.clearance * scaleOf(viewport, camera);
  const below = pin.y - clearance < NOTE_HEIGHT_PX;
  return (
    <div
      role="status"
      className={classes(
        styles.note,
        below && styles.below,
        pin.y < viewport.height / 2 && styles.high,
      )}
      style={
        {
          '--top': `${pin.y + (below ? clearance : -clearance)}px`,
          '--across': pin.x / viewport.width,
        } as CSSProperties
      }
    >
      {note.content}
    </div>
  );
}
