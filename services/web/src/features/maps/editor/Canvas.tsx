import { t } from '@lingui/core/macro';
import { useEffect, useImperativeHandle, useMemo, useRef, useState, type Ref } from 'react';
import type { MapHex } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { inView, scaleOf, zoomMax } from '@/game/board/camera';
import { boxAround, HEX_RADIUS, hexCentre, nearest } from '@/game/board/geometry';
import { useCamera } from '@/game/board/useCamera';
import { useGestures } from '@/game/board/useGestures';
import { ViewControls, WaterButtons } from '@/game/board/ViewControls';
import { IconButton } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { FaultMark } from './Areas';
import styles from './Canvas.module.css';
import type { Tool } from './edits';
import { pointsOf, type Places } from './faults';
import { fieldAround } from './field';
import { MapDrawing } from './MapDrawing';
import { TargetLayer } from './TargetLayer';
import { targetsOf, worksOnCoast } from './targets';
import type { MapDraft } from './useMapDraft';

export interface CanvasHandle {
  /** Brings these into view, and the keyboard to the nearest of its stops. */
  show: (places: Places) => void;
}

interface CanvasProps {
  ref: Ref<CanvasHandle>;
  draft: MapDraft;
  tool: Tool;
  fault: Places | undefined;
  className?: string;
}

export function Canvas({ ref, draft, tool, fault, className }: CanvasProps) {
  const { file, edit, undo, redo } = draft;
  const stage = useRef<HTMLDivElement>(null);
  // During a stroke the grid keeps the size that it had, or it would slide from under the pointer.
  const [stroke, setStroke] = useState<{ id: object; hexes: MapHex[] }>();
  const framed = stroke?.hexes ?? file.hexes;
  const field = useMemo(() => fieldAround(framed), [framed]);
  const box = useMemo(
    () => boxAround(field.map((place) => ({ ...hexCentre(place), radius: HEX_RADIUS + 10 }))),
    [field],
  );
  const hexesMax = useLimits()?.map_hexes;
  const targets = targetsOf(file, field, tool, hexesMax);
  const { viewport, camera, controls } = useCamera(stage, box);
  useGestures(stage, controls.carry);

  useImperativeHandle(ref, () => ({
    show: (places) => {
      const points = pointsOf(places);
      if (!points[0]) return;
      stage.current?.scrollIntoView({ block: 'center' });
      controls.show(points);
      const target = nearest(targets, points[0], Infinity);
      stage.current
        ?.querySelector<SVGElement>(`[data-target="${target?.id}"]`)
        ?.focus({ preventScroll: true });
    },
  }));

  useEffect(() => {
    const stop = new AbortController();
    for (const type of ['pointerup', 'pointercancel']) {
      addEventListener(type, () => setStroke(undefined), stop);
    }
    return () => stop.abort();
  }, []);

  const scale = scaleOf(viewport, camera);
  const [width, height] = [viewport.width / scale, viewport.height / scale];
  const { x, y } = camera.centre;
  const viewBox = `${x - width / 2} ${y - height / 2} ${width} ${height}`;
  return (
    <div className={classes(styles.canvas, className)}>
      <div ref={stage} className={classes(styles.stage, tool.type === 'pan' && styles.panning)}>
        {/* Two layers, so that the pointer's highlight does not repaint the map under it. */}
        <svg aria-hidden viewBox={viewBox}>
          <MapDrawing file={file} field={field} tool={tool} />
          {fault && <FaultMark at={fault} />}
        </svg>
        <svg role="group" aria-label={t`The map`} viewBox={viewBox}>
          <TargetLayer
            targets={targets}
            onCoast={worksOnCoast(tool)}
            sweeps={tool.type !== 'pan' && !worksOnCoast(tool)}
            stroke={stroke?.id}
            onStroke={(id) => setStroke({ id, hexes: file.hexes })}
            onPaint={(target, id) => edit(target.paint, id)}
            onReach={(point) => !inView(viewport, camera, point) && controls.closeIn(point)}
          />
        </svg>
      </div>
      <WaterButtons className={styles.history}>
        <IconButton
          icon="undo"
          label={t`Undo`}
          aria-keyshortcuts="Control+Z"
          aria-disabled={!undo}
          onClick={undo}
        />
        <IconButton
          icon="redo"
          label={t`Redo`}
          aria-keyshortcuts="Control+Y"
          aria-disabled={!redo}
          onClick={redo}
        />
      </WaterButtons>
      <ViewControls
        withoutKeys
        zoom={camera.zoom}
        zoomMax={zoomMax(viewport)}
        onZoom={controls.zoomBy}
        onFit={controls.fit}
      />
    </div>
  );
}
