import type { KeyboardEvent, MouseEvent } from 'react';
import { classes } from '../ui/classes';
import { HEX_RADIUS, hexOutline, nearest, translate, type Point } from './geometry';
import { TOKEN_OFFSET } from './placement';
import styles from './Sites.module.css';

export interface Site {
  id: string;
  shape: 'corner' | 'edge' | 'building' | 'hex';
  point: Point;
  label: string;
}

interface SitesProps<S extends Site> {
  sites: S[];
  chosen: S | undefined;
  /** Called with nothing for a click that is near no site. */
  onPick: (site: S | undefined) => void;
}

/** A finger is far wider than a site on a phone, so a tap this near counts for it. */
const SNAP_REACH = HEX_RADIUS * 0.85;
/** Wider than any board, to catch every click on the sea. */
const EVERYWHERE = 20_000;

function Marker({ shape }: Pick<Site, 'shape'>) {
  if (shape === 'hex') {
    return (
      <>
        <path d={hexOutline(90)} className={styles.hex} />
        <circle transform={translate(TOKEN_OFFSET)} r="43" className={styles.target} />
      </>
    );
  }
  if (shape === 'building') return <circle cy="-2" r="42" className={styles.ring} />;
  return (
    <>
      <circle r="21" className={styles.glow} />
      <circle r="10" className={styles.dot} />
    </>
  );
}

/** The places that can be chosen now, each a button. */
export function Sites<S extends Site>({ sites, chosen, onPick }: SitesProps<S>) {
  const snap = (event: MouseEvent<SVGGraphicsElement>) => {
    const toBoard = event.currentTarget.getScreenCTM()?.inverse();
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    onPick(nearest(sites, point, SNAP_REACH));
  };
  const press = (event: KeyboardEvent, site: S) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onPick(site);
  };
  return (
    <>
      <circle r={EVERYWHERE} fill="transparent" onClick={snap} />
      {sites.map((site) => (
        <g
          key={site.id}
          role="button"
          tabIndex={0}
          aria-label={site.label}
          aria-pressed={site === chosen}
          className={classes(styles.site, site === chosen && styles.chosen)}
          transform={translate(site.point)}
          onClick={() => onPick(site)}
          onKeyDown={(event) => press(event, site)}
        >
          <Marker shape={site.shape} />
        </g>
      ))}
    </>
  );
}
