// The lessons on what Siege adds to earning and scoring.
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { SupplyPicture } from '@/game/art/pictures';
import {
  CapitalPicture,
  LaurelPicture,
  PeddlerPicture,
  TrackPicture,
} from '@/game/art/siegePictures';
import { bundleOf, describeBundle } from '@/game/cards/bundle';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { BoonPicture } from '@/game/siege/BoonFace';
import { powerText, trackName } from '@/game/siege/words';
import { supplyName } from '@/game/words/words';
import { Catalogue, Lesson, PICTURE, worth, type SiegeLessonProps } from '../parts/Lesson';
import { LevelTable } from './LevelTable';
import { PracticeEvent } from './PracticeEvent';

export function Goal({ rules, seaRules, siege }: SiegeLessonProps) {
  const [target, seaTarget] = [rules.points_to_win, seaRules.points_to_win];
  const { capital_level: level, capital_points: extra } = siege;
  return (
    <Lesson
      picture={
        <Catalogue
          entries={[
            {
              picture: <CapitalPicture colour="red" track="lore" size={PICTURE} />,
              name: worth(t`Capital`, rules.pieces.stronghold.points + extra),
              text: t`A Stronghold of the first to reach level ${level} of a track.`,
            },
            {
              picture: <LaurelPicture size={PICTURE} />,
              name: worth(t`Laurel`, 1),
              text: t`For the best defender, each time that the Horde is beaten off.`,
            },
            {
              picture: <PeddlerPicture colour="red" size={PICTURE} />,
              name: worth(t`Peddler`, 1),
              text: t`Hired with a Boon, and yours until a rival hires it.`,
            },
            {
              picture: <BoonPicture boon="lore_point" size={PICTURE} />,
              name: worth(t`Point Boon`, 1),
              text: t`Shown as soon as it is drawn.`,
            },
          ]}
        />
      }
    >
      <p>
        <Trans>
          You build and trade as ever, but <b>the target is {target} points</b>, or {seaTarget} on a
          sea map. Your second starting building is a Stronghold.
        </Trans>
      </p>
      <p>
        <Trans>
          Strongholds yield <b>Goods</b>, Goods buy <b>levels</b>, and levels bring <b>Boons</b> and{' '}
          <b>Capitals</b>. But every Stronghold makes the <b>Horde</b> stronger, and only{' '}
          <b>Guards</b> can hold it off.
        </Trans>
      </p>
      <p>{t`There are no Development Cards and no Largest Army. The Longest Trail stays.`}</p>
    </Lesson>
  );
}

export function Goods({ rules: { bank_rate: rate }, siege }: SiegeLessonProps) {
  const entries = siege.tracks.map(({ track, good, supply }) => {
    const yielded = bundleOf([supply, good]);
    return {
      picture: <SupplyPicture supply={good} size={PICTURE} />,
      name: supplyName(good),
      text: t`For levels of ${{ track: trackName(track) }}. A Stronghold gets ${{ supplies: describeBundle(yielded) }}.`,
      aside: <SupplyChips bundle={yielded} spread />,
    };
  });
  return (
    <Lesson picture={<Catalogue entries={entries} />}>
      <p>
        <Trans>
          From Wood, Wool and Stone, a Stronghold gets <b>one supply and one Good</b> instead of two
          supplies. From Clay and Grain it gets two as ever. A Camp never gets Goods.
        </Trans>
      </p>
      <p>
        {t`Goods are cards in your hand. They can be traded and stolen, and they count on a 7.`}
      </p>
      <p>
        {t`The bank takes ${rate} of a Good for any card, or three at a 3:1 harbor. Any trade with the bank may buy a Good.`}
      </p>
    </Lesson>
  );
}

export function Tracks({ siege }: SiegeLessonProps) {
  const { power_level: powerLevel, capital_level: capitalLevel, capital_points: extra } = siege;
  const topLevel = siege.levels.length;
  const entries = siege.tracks.map(({ track, good }) => ({
    picture: <TrackPicture track={track} size={PICTURE} />,
    name: trackName(track),
    text: t`From level ${powerLevel}: ${{ power: powerText(track, siege) }}`,
    aside: <SupplyPicture supply={good} size={30} label={supplyName(good)} />,
  }));
  return (
    <Lesson
      picture={
        <div>
          <Catalogue entries={entries} />
          <LevelTable siege={siege} />
        </div>
      }
    >
      <p>
        <Trans>
          Each Good has its <b>track</b>. While you own a Stronghold, you may buy a track’s levels
          one after the other, as many in a turn as you can pay for. A level is never lost.
        </Trans>
      </p>
      <p>
        <Trans>
          Each level makes Boons likelier, and level {powerLevel} gives you the track’s <b>power</b>{' '}
          for the rest of the match.
        </Trans>
      </p>
      <p>
        <Trans>
          The first to reach level {capitalLevel} makes one of their Strongholds the track’s{' '}
          <b>Capital</b>: {extra} points more, and safe from the Horde. A rival who reaches level{' '}
          {topLevel} before them takes it away.
        </Trans>
      </p>
      <p>
        {t`From level ${capitalLevel} on you need a Stronghold that is no Capital, unless you hold this track’s already.`}
      </p>
    </Lesson>
  );
}

export function Roll(props: SiegeLessonProps) {
  return (
    <Lesson picture={<PracticeEvent {...props} />}>
      <p>
        <Trans>
          One of the two number dice is <b>red</b>, and an <b>event die</b> goes with them. The
          event always comes first, even on a 7.
        </Trans>
      </p>
      <ol>
        <li>
          <Trans>
            Three of its faces show <b>the Horde</b>, which then comes a step nearer.
          </Trans>
        </li>
        <li>
          <Trans>
            The other three each show <b>a track</b>. Everybody whose level there is high enough for
            the red die draws a Boon, whoever rolled. A low red die is good for all.
          </Trans>
        </li>
        <li>{t`Then the two number dice yield, as ever.`}</li>
      </ol>
    </Lesson>
  );
}
