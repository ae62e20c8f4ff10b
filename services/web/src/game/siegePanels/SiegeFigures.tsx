// A seat's figures in Siege, as a match and a replay both show them.
import { plural, t } from '@lingui/core/macro';
import {
  GuardPicture,
  LaurelPicture,
  PalisadePicture,
  TrackPicture,
} from '@/game/art/siegePictures';
import { Stat } from '@/game/table/SeatFigures';
import { useTable, type SeatedPlayer } from '@/game/table/table';
import styles from './SiegeFigures.module.css';
import { levelOf, trackIn } from './standing';
import { trackName, TRACKS } from '@/game/siege/words';

const SIZE = '1.2em';

export function DefenceStat({ of: { seat, colour } }: { of: SeatedPlayer }) {
  const { siege } = useTable().match;
  const defence = siege?.seats[seat]?.defence;
  if (!siege || defence === undefined) return null;
  const isAtRisk = !siege.horde.repelled && siege.horde.weakest.includes(seat);
  return (
    <Stat
      icon={<GuardPicture colour={colour} size={SIZE} />}
      count={defence}
      label={t`Defence ${defence}`}
      note={isAtRisk && t`would be sacked`}
      className={styles.atRisk}
    />
  );
}

/** The three levels, and then Laurels and the hand limit. */
export function SiegeStats({ of: { seat, colour } }: { of: SeatedPlayer }) {
  const { siege } = useTable().match;
  const figures = siege?.seats[seat];
  if (!siege || !figures) return null;
  const { laurels, hand_limit: limit } = figures;
  return (
    <>
      {TRACKS.map((track) => {
        const level = levelOf(siege, seat, track);
        return (
          <Stat
            key={track}
            icon={<TrackPicture track={track} size={SIZE} />}
            count={level}
            label={t`${{ track: trackName(track) }} level ${level}`}
            note={trackIn(siege, track)?.capital?.seat === seat && t`holds the Capital`}
            className={styles.capital}
          />
        );
      })}
      <Stat
        icon={<LaurelPicture size={SIZE} />}
        count={laurels}
        label={plural(laurels, { one: '# Laurel', other: '# Laurels' })}
      />
      <Stat
        icon={<PalisadePicture colour={colour} size={SIZE} />}
        count={limit}
        label={t`Discard limit ${limit}`}
      />
    </>
  );
}
