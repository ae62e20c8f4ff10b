import { useCallback, useLayoutEffect, useMemo, useRef, useState } from 'react';
import stageStyles from '../board/BoardStage.module.css';
import type { ViewProps } from '../board/FlatView';
import { PinnedNote } from '../board/PinnedNote';
import { ProjectionContext } from '../board/projection';
import { SolidsContext } from '../board/solids';
import { GuideContext } from '../board/useCamera';
import type { Failure } from '../board/useLook';
import { ViewControls } from '../board/ViewControls';
import { classes } from '../ui/classes';
import { useMediaQuery } from '../ui/useMediaQuery';
import { Diorama } from './Diorama';
import { overlayOf } from './overlay';
import { Signs } from './Signs';
import { SceneContext, SOLIDS } from './solids';
import styles from './SolidView.module.css';
import { useOrbit } from './useOrbit';

interface SolidViewProps extends ViewProps {
  onFail: (failure: Failure) => void;
}

/**
 * The board in 3D. Its children are the 2D board's own: their pieces become figures in the scene,
 * and their sites and marks are projected onto a layer of SVG over the canvas.
 */
export function SolidView({ board, label, children, note, onFail }: SolidViewProps) {
  const stage = useRef<HTMLDivElement>(null);
  const still = useMediaQuery('(prefers-reduced-motion: reduce)');
  const { lens, camera, guide, buttons, pose } = useOrbit(stage, board, still);
  const { width, height } = lens;

  const [diorama, setDiorama] = useState<Diorama | null>(null);
  const holdCanvas = useCallback(
    (holder: HTMLDivElement) => {
      const opened = Diorama.open(holder, () => onFail('lost'));
      if (!opened) onFail('unsupported');
      setDiorama(opened);
      return () => opened?.dispose();
    },
    [onFail],
  );
  useLayoutEffect(() => diorama?.showBoard(board), [diorama, board]);
  useLayoutEffect(() => {
    if (width > 0 && height > 0) diorama?.lookFrom(pose, { width, height });
  }, [diorama, pose, width, height]);

  const scene = useMemo(() => diorama && { diorama, board, still }, [diorama, board, still]);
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
          <svg className={styles.layer}>
            <g transform={overlay.transform}>
              <ProjectionContext value={overlay.projection}>
                <Signs board={board} />
                <SceneContext value={scene}>
                  <SolidsContext value={SOLIDS}>
                    <GuideContext value={guide}>{children}</GuideContext>
                  </SolidsContext>
                </SceneContext>
              </ProjectionContext>
            </g>
          </svg>
        )}
        {note && <PinnedNote note={note} lens={lens} camera={camera} />}
      </div>
      <ViewControls {...buttons} />
    </>
  );
}
