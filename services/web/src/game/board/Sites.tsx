import {
  use,
  useEffect,
  useEffectEvent,
  useState,
  type KeyboardEvent,
  type MouseEvent,
} from 'react';
import { classes } from '@/ui/classes';
import { HEX_RADIUS, hexOutline, nearest, translate, type Point } from './geometry';
import labels from './labels.module.css';
import { useProjection } from './projection';
import styles from './Sites.module.css';
import { siteAfterKey } from './keyNavigation';
import { CameraControlContext } from './useCamera';

export interface Site {
  id: string;
  shape: 'corner' | 'edge' | 'piece' | 'land' | 'water';
  point: Point;
  label: string;
  /** Stands out among the others: a hex with somebody to steal from. */
  rewarding?: boolean;
  /** A piece that needs a wider ring, lest the ring hide its state. */
  wide?: boolean;
}

interface SitesProps<S extends Site> {
  sites: S[];
  chosen: S | undefined;
  /** They are only on offer: they are marked faintly, and the view does not go to them. */
  isQuiet?: boolean;
  /** The chosen site's preview lies under the sites, and must show through. */
  isOverPreview?: boolean;
  /** Called with nothing for a click that is near no site. */
  onPick: (site: S | undefined) => void;
}

/** A finger is far wider than a site on a phone, so a tap this near counts for it. */
const SNAP_REACH = HEX_RADIUS * 0.95;
const SNAP_REACH_PX = 30;
/** Wider than any board, to catch every click on the sea. */
const EVERYWHERE = 20_000;
const HEX = hexOutline(90);

function Marker({ shape, point, wide }: Pick<Site, 'shape' | 'point' | 'wide'>) {
  const { laid, token } = useProjection();
  switch (shape) {
    case 'land':
    case 'water':
      return (
        <>
          <path d={HEX} transform={laid(point)} className={styles.hex} />
          {shape === 'land' ? (
            <g transform={translate(token)}>
              <circle r="43" className={classes(styles.target, labels.label)} />
            </g>
          ) : (
            <circle
              r="62"
              transform={laid(point)}
              className={classes(styles.target, styles.wide)}
            />
          )}
        </>
      );
    case 'piece':
      return <circle cy="-2" r={wide ? 55 : 42} className={styles.ring} />;
    default:
      return (
        <>
          <circle r="21" className={styles.glow} />
          <circle r="10" className={styles.dot} />
        </>
      );
  }
}

/** The places that can be chosen now, each a button. Together they are one stop for the Tab key. */
export function Sites<S extends Site>({
  sites,
  chosen,
  isQuiet,
  isOverPreview,
  onPick,
}: SitesProps<S>) {
  const cameraControl = use(CameraControlContext);
  const { place, upright } = useProjection();
  const [visited, setVisited] = useState<string>();
  const current = sites.find(({ id }) => id === visited) ?? chosen ?? sites[0];

  const showAll = useEffectEvent(() => cameraControl?.show(sites.map(({ point }) => point)));
  const offered = sites.map(({ id }) => id).join(' ');
  useEffect(() => {
    if (!isQuiet) showAll();
  }, [offered, isQuiet]);

  // Clicks and arrow keys go by where the sites are seen.
  const seen = sites.map((site) => ({ site, point: place(site.point) }));

  const pick = (site: S | undefined) => {
    if (site) cameraControl?.closeIn(site.point);
    onPick(site);
  };
  const snap = (event: MouseEvent<SVGGraphicsElement>) => {
    const toLayer = event.currentTarget.getScreenCTM()?.inverse();
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toLayer);
    const reach = Math.max(isQuiet ? 0 : SNAP_REACH, SNAP_REACH_PX * (toLayer?.a ?? 0));
    pick(nearest(seen, point, reach)?.site);
  };
  const press = (event: KeyboardEvent<SVGGElement>, site: S) => {
    const from = seen[sites.indexOf(site)];
    const next = from && siteAfterKey(seen, from, event.key);
    if (!next && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (next) {
      const button = event.currentTarget.parentNode?.children[seen.indexOf(next)];
      if (button instanceof SVGElement) button.focus();
    } else if (!event.repeat) pick(site);
  };

  return (
    <g data-repeatable>
      <circle r={EVERYWHERE} fill="transparent" onClick={snap} />
      <g
        data-quiet={isQuiet || undefined}
        className={classes(styles.sites, isOverPreview && styles.clear)}
      >
        {sites.map((site) => (
          <g
            key={site.id}
            role="button"
            tabIndex={site === current ? 0 : -1}
            aria-label={site.label}
            aria-pressed={site === chosen}
            aria-keyshortcuts={site === current ? 'B' : undefined}
            className={classes(
              styles.site,
              site === chosen && styles.chosen,
              site.rewarding && styles.rewarding,
            )}
            transform={upright(site.point)}
            onClick={() => pick(site)}
            onKeyDown={(event) => press(event, site)}
            onFocus={({ currentTarget }) => {
              setVisited(site.id);
              if (currentTarget.matches(':focus-visible')) cameraControl?.closeIn(site.point);
            }}
          >
            <Marker shape={site.shape} point={site.point} wide={site.wide} />
            {site === current && (
              <g className={styles.focus}>
                <circle r={site.wide ? 66 : 54} />
                <circle r={site.wide ? 66 : 54} />
              </g>
            )}
          </g>
        ))}
      </g>
    </g>
  );
}
