import { useId, useState } from 'react';
import { boardArt } from '@/game/art/boardArt';
import { HEX_RADIUS, hexCentre, hexKey, hexOutline, type Axial } from './geometry';
import styles from './LiftingMist.module.css';
import { useProjection } from './projection';
import { useIsStill } from './useIsStill';

/** The mist drifts off each hex that is revealed before the viewer's eyes. */
export function LiftingMist({ revealed }: { revealed: Axial[] }) {
  const id = useId();
  const { upright, laid } = useProjection();
  const [known, setKnown] = useState(revealed.length);
  // A replay can go back, and then the same mist lifts again.
  if (revealed.length < known) setKnown(revealed.length);
  if (useIsStill()) return null;
  return (
    <g aria-hidden>
      <clipPath id={id}>
        <path d={hexOutline(HEX_RADIUS)} />
      </clipPath>
      {revealed.slice(known).map((hex) => (
        <g key={hexKey(hex)} transform={upright(hexCentre(hex))}>
          <g className={styles.lifting}>
            <g transform={laid(hexCentre(hex))} clipPath={`url(#${id})`}>
              <boardArt.terrain.mist />
            </g>
          </g>
        </g>
      ))}
    </g>
  );
}
