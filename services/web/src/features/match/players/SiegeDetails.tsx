import { plural, t } from '@lingui/core/macro';
import {
  GuardPicture,
  LaurelPicture,
  PalisadePicture,
  TrackPicture,
} from '@/game/art/siegePictures';
import { boonName, trackName, TRACKS } from '@/game/siege/words';
import { levelOf, trackIn } from '@/game/siegePanels/standing';
import { useTable, type SeatedPlayer } from '@/game/table/table';
import { listOf } from '@/ui/language/formats';
import styles from './PlayerDetails.module.css';

const SIZE = 34;

export function SiegeDetails({ seatedPlayer: { seat, colour } }: { seatedPlayer: SeatedPlayer }) {
  const { siege } = useTable().match;
  const figures = siege?.seats[seat];
  if (!siege || !figures) return null;
  const { defence, laurels, hand_limit: limit } = figures;
  const others = [
    ...figures.point_boons.map(boonName),
    ...(siege.peddler?.seat === seat ? [t`Peddler`] : []),
  ];
  return (
    <>
      <ul aria-label={t`Guards and Palisades left`} className={styles.stock}>
        {figures.guard_stock.map((count, index) => (
          <li key={index}>
            <GuardPicture colour={colour} rank={index + 1} size={SIZE} />
            {t`${count} of rank ${{ rank: index + 1 }} left`}
          </li>
        ))}
        <li>
          <PalisadePicture colour={colour} size={SIZE} />
          {plural(
            { count: figures.palisade_stock },
            { one: '# Palisade left', other: '# Palisades left' },
          )}
        </li>
      </ul>
      <ul aria-label={t`Tracks`} className={styles.stock}>
        {TRACKS.map((track, index) => (
          <li key={track}>
            <TrackPicture track={track} size={SIZE} />
            <b>{trackName(track)}</b>
            <span>{t`Level ${{ level: levelOf(siege, seat, track) }}`}</span>
            <span>
              {plural(
                { count: figures.boon_counts[index] ?? 0 },
                { one: '# Boon', other: '# Boons' },
              )}
            </span>
            {trackIn(siege, track)?.capital?.seat === seat && <span>{t`holds the Capital`}</span>}
          </li>
        ))}
        <li>
          <LaurelPicture size={SIZE} />
          <b>{plural(laurels, { one: '# Laurel', other: '# Laurels' })}</b>
          <span>{t`Defence ${defence}`}</span>
          <span>{t`Discard limit ${limit}`}</span>
        </li>
      </ul>
      {others.length > 0 && (
        <p>
          <b>{t`Other points:`}</b> {listOf(others)}
        </p>
      )}
    </>
  );
}
