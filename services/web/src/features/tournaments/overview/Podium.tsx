import { t } from '@lingui/core/macro';
import type { Colour, EntrantStanding } from '@/api/protocol';
import { PiecePicture } from '@/game/art/pictures';
import { Rank } from '@/ui/Rank';
import styles from './Podium.module.css';

const COLOURS: Colour[] = ['orange', 'white', 'red'];

export function Podium({ podium }: { podium: EntrantStanding[] }) {
  if (podium.length === 0) return null;
  return (
    <ol aria-label={t`Podium`} className={styles.podium}>
      {podium.map(({ entrant, name }, index) => (
        <li key={entrant}>
          <PiecePicture
            piece={index === 0 ? 'stronghold' : 'camp'}
            colour={COLOURS[index] ?? 'white'}
          />
          <div className={styles.step}>
            <Rank rank={index + 1} /> <bdi>{name}</bdi>
          </div>
        </li>
      ))}
    </ol>
  );
}
