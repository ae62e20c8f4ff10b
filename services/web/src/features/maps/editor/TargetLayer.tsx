import { useState, type KeyboardEvent, type PointerEvent } from 'react';
import { HEX_RADIUS, hexOutline, nearest, translate, type Point } from '@/game/board/geometry';
import { siteAfterKey } from '@/game/board/keyNavigation';
import styles from './Canvas.module.css';
import type { Target } from './targets';

const CELL = hexOutline(HEX_RADIUS);
const ORIGIN = { x: 0, y: 0 };

interface TargetLayerProps {
  targets: Target[];
  onCoast: boolean;
  /** Whether a mouse paints all that it is dragged over. A finger always pans. */
  sweeps: boolean;
  /** The stroke under way. */
  stroke: object | undefined;
  onStroke: (stroke: object) => void;
  onPaint: (target: Target, stroke?: object) => void;
  onReach: (point: Point) => void;
}

/** One stop for Tab. The arrows go from place to place, and paint on their way with Shift held. */
export function TargetLayer(props: TargetLayerProps) {
  const { targets, onCoast, sweeps, stroke, onStroke, onPaint, onReach } = props;
  const [last, setLast] = useState(ORIGIN);
  const current = nearest(targets, last, Infinity);

  const press = (event: PointerEvent, target: Target) => {
    if (!sweeps || event.pointerType !== 'mouse' || event.button !== 0) return;
    // It must not reach the stage, which would pan.
    event.stopPropagation();
    const begun = {};
    onStroke(begun);
    onPaint(target, begun);
  };

  const onKey = (event: KeyboardEvent<SVGGElement>, target: Target) => {
    const next = siteAfterKey(targets, target, event.key);
    if (!next && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!next || event.shiftKey) onPaint(next ?? target);
    if (!next) return;
    const element = event.currentTarget.parentElement?.children[targets.indexOf(next)];
    if (element instanceof SVGElement) element.focus({ preventScroll: true });
    onReach(next.point);
  };

  return (
    <g data-repeatable>
      {targets.map((target) => (
        <g
          key={target.id}
          data-target={target.id}
          role="button"
          aria-label={target.name}
          tabIndex={target === current ? 0 : -1}
          transform={translate(target.point)}
          className={styles.target}
          onFocus={() => setLast(target.point)}
          onPointerDownCapture={(event) => press(event, target)}
          onPointerEnter={() => stroke && onPaint(target, stroke)}
          onClick={() => onPaint(target)}
          onKeyDown={(event) => onKey(event, target)}
        >
          {onCoast ? <circle r="43" /> : <path d={CELL} />}
          {target.vacantBerth && <circle r="15" className={styles.berth} />}
          <title>{target.name}</title>
        </g>
      ))}
    </g>
  );
}
