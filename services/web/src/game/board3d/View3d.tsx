import { useCallback, useLayoutEffect, useMemo, useRef, useState, type CSSProperties } from 'react';
import { Parts3dContext } from '@/game/board/parts3d';
import { PinnedNote } from '@/game/board/PinnedNote';
import { labelBoost } from '@/game/board/placement';
import { ProjectionContext } from '@/game/board/projection';
import type { Failure } from '@/game/board/useBoardMode';
import { CameraControlContext } from '@/game/board/useCamera';
import { useIsStill } from '@/game/board/useIsStill';
import stageStyles from '@/game/board/view.module.css';
import type { ViewProps } from '@/game/board/View2d';
import { ViewControls } from '@/game/board/ViewControls';
import { classes } from '@/ui/classes';
import { BoardLabels } from './BoardLabels';
import { BoardScene } from './BoardScene';
import { overlayOf } from './overlay';
import { PARTS_3D, SceneContext } from './parts';
import { useOrbit } from './useOrbit';
import styles from './View3d.module.css';

interface View3dProps extends ViewProps {
  onFail: (failure: Failure) => void;
}

/**
 * The board in 3D. Its children are the 2D board's own: their pieces become figures in the scene,
 * and their sites and marks are projected onto a layer of SVG over the canvas.
 */
export function View3d({ board, label, children, note, onFail }: View3dProps) {
  const stage = useRef<HTMLDivElement>(null);
  const still = useIsStill();
  const { viewport, camera, cameraControl, buttons, pose } = useOrbit(stage, board, still);
  const { width, height } = viewport;

  const [boardScene, setBoardScene] = useState<BoardScene | null>(null);
  const holdCanvas = useCallback(
    (holder: HTMLDivElement) => {
      const opened = BoardScene.open(holder, () => onFail('lost'));
      if (!opened) onFail('unsupported');
      setBoardScene(opened);
      return () => opened?.dispose();
    },
    [onFail],
  );
  useLayoutEffect(() => boardScene?.showBoard(board), [boardScene, board]);
  useLayoutEffect(() => {
    if (width > 0 && height > 0) boardScene?.lookFrom(pose, { width, height });
  }, [boardScene, pose, width, height]);

  const scene = useMemo(
    () => boardScene && { boardScene, board, still },
    [boardScene, board, still],
  );
  const overlay = useMemo(() => overlayOf(pose, { width, height }), [pose, width, height]);
  return (
    <>
      <div className={styles.water} />
      <div
        ref={stage}
        role="group"
        aria-label={label}
        data-anchor="board"
        className={classes(stageStyles.stage, stageStyles.movable)}
      >
        <div ref={holdCanvas} aria-hidden className={styles.layer} />
        {scene && width > 0 && (
          <svg
            className={styles.layer}
            style={{ '--label-boost': labelBoost(board, pose.scale) } as CSSProperties}
          >
            <g transform={overlay.transform}>
              <ProjectionContext value={overlay.projection}>
                <BoardLabels board={board} />
                <SceneContext value={scene}>
                  <Parts3dContext value={PARTS_3D}>
                    <CameraControlContext value={cameraControl}>{children}</CameraControlContext>
                  </Parts3dContext>
                </SceneContext>
              </ProjectionContext>
            </g>
          </svg>
        )}
        {note && <PinnedNote note={note} viewport={viewport} camera={camera} />}
      </div>
      <ViewControls {...buttons} />
    </>
  );
}
