import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { CardPicture, PiecePicture } from '@/game/art/pictures';
import { BoltPicture, FortPicture, GiftPicture, WorkPicture } from '@/game/art/scenarioPictures';
import { CapitalPicture, LaurelPicture, PeddlerPicture } from '@/game/art/siegePictures';
import { CardArt } from '@/game/cards/CardArt';
import { cardCount } from '@/game/cards/cards';
import { awardsIn } from '@/game/modules/awards';
import { awardText } from '@/game/modules/awardText';
import { laneOf, rulesOf, stateOf, workOf } from '@/game/scenarioPanels/standing';
import { BoonPicture } from '@/game/siege/BoonFace';
import { boonName, trackName } from '@/game/siege/words';
import { useTable, type SeatedPlayer, type Table } from '@/game/table/table';
import { cardName } from '@/game/words/cards';
import { outOf } from '@/game/words/counts';
import { boltCount, workName } from '@/game/words/scenarios';
import { classes } from '@/ui/classes';
import { Icon } from '@/ui/Picture';
import { boltPoints, boonPoints, laurelPoints, ownCardPoints, peddlerPoints } from './points';
import styles from './Standings.module.css';
import { signed } from './statistics';
import { finalPoints } from './timeline';

interface Source {
  picture: ReactNode;
  label: string;
  points: number;
  gilded?: boolean;
  /** Shown in place of the points, for what counts towards a win without giving any. */
  figure?: string;
}

const sumOf = (sources: { points: number }[]) =>
  sources.reduce((sum, { points }) => sum + points, 0);

/** Its corner, where a Camp has stood since. */
const takenFortOf = ({ seat }: SeatedPlayer, table: Table) =>
  stateOf(table.match, 'sea_forts')?.seats[seat]?.strength === 0
    ? laneOf(table, seat)?.fort
    : undefined;

function boardSources(seatedPlayer: SeatedPlayer, table: Table): Source[] {
  const { colour, strongholds, standing } = seatedPlayer;
  const { rules, board } = table;
  const fort = takenFortOf(seatedPlayer, table);
  const camps = seatedPlayer.camps.filter((at) => at !== fort);
  return [
    {
      picture: <PiecePicture piece="camp" colour={colour} />,
      label: plural({ count: camps.length }, { one: '# Camp', other: '# Camps' }),
      points: camps.length * rules.pieces.camp.points,
    },
    {
      picture: <PiecePicture piece="stronghold" colour={colour} />,
      label: plural({ count: strongholds.length }, { one: '# Stronghold', other: '# Strongholds' }),
      points: strongholds.length * rules.pieces.stronghold.points,
    },
    {
      picture: <Icon name="island" size={16} />,
      label: board.scenario?.name === 'dunes' ? t`New land` : t`Islands`,
      points: standing.island_points,
    },
  ];
}

function cardSources(seatedPlayer: SeatedPlayer, { rules }: Table): Source[] {
  const { hand, standing } = seatedPlayer;
  const own = ownCardPoints(seatedPlayer, rules);
  const hidden = finalPoints(seatedPlayer) - standing.points;
  return [
    {
      picture: <CardPicture card="victory_point" />,
      label: plural(
        { count: hand ? cardCount(hand.cards, 'victory_point') : 0 },
        { one: '# Victory Point', other: '# Victory Points' },
      ),
      points: hidden - sumOf(own.filter(({ isHidden }) => isHidden)),
    },
    ...own.map(({ card, count, points }) => {
      const name = cardName(card, rules);
      const label = count > 1 ? t`${count} × ${name}` : name;
      return { picture: <CardArt card={card} ruleset={rules} />, label, points };
    }),
  ];
}

function siegeSources(
  { seat, colour }: SeatedPlayer,
  { match: { siege }, rules }: Table,
): Source[] {
  const own = siege?.seats[seat];
  if (!siege || !own) return [];
  return [
    {
      picture: <LaurelPicture />,
      label: plural({ count: own.laurels }, { one: '# Laurel', other: '# Laurels' }),
      points: own.laurels * laurelPoints(rules),
    },
    ...own.point_boons.map((boon) => ({
      picture: <BoonPicture boon={boon} />,
      label: boonName(boon),
      points: boonPoints(boon, rules),
    })),
    {
      picture: <PeddlerPicture colour={colour} />,
      label: t`Peddler`,
      points: siege.peddler?.seat === seat ? peddlerPoints(rules) : 0,
    },
    ...siege.tracks.map(({ track, capital }) => ({
      picture: <CapitalPicture colour={colour} track={track} />,
      label: t`Capital of ${{ track: trackName(track) }}`,
      points: capital?.seat === seat ? (rules.siege?.capital_points ?? 0) : 0,
      gilded: true,
    })),
  ];
}

function scenarioSources(seatedPlayer: SeatedPlayer, table: Table): Source[] {
  const { seat, colour, camps } = seatedPlayer;
  const { match, rules } = table;
  const taken = stateOf(match, 'gifts')?.seats[seat]?.taken ?? [];
  const gifts = taken.filter((kind) => kind === 'point').length;
  const bolts = stateOf(match, 'weavers')?.seats[seat]?.bolts ?? 0;
  const [fort, claimed] = [takenFortOf(seatedPlayer, table), workOf(match, seat)];
  const sources: Source[] = [
    {
      picture: <GiftPicture kind="point" />,
      label: plural({ count: gifts }, { one: '# gift', other: '# gifts' }),
      points: gifts * (rulesOf(rules, 'gifts')?.points ?? 0),
    },
    { picture: <BoltPicture />, label: boltCount(bolts), points: boltPoints(bolts, rules) },
  ];
  if (fort) {
    // Once it is a Stronghold, it counts among those.
    const points = camps.includes(fort) ? rules.pieces.camp.points : 0;
    const [picture, label] = [<FortPicture colour={colour} />, t`Fort taken`];
    sources.push({ picture, label, points, gilded: true, figure: points === 0 ? '' : undefined });
  }
  const strength = stateOf(match, 'sea_forts')?.seats[seat]?.strength;
  if (strength) {
    const [picture, label] = [<FortPicture />, t`Fort still at strength ${strength}`];
    sources.push({ picture, label, points: 0, figure: '' });
  }
  if (claimed) {
    const { work, stages } = claimed;
    const all = rulesOf(rules, 'great_works')?.stages ?? stages;
    const [picture, label] = [<WorkPicture work={work} />, workName(work)];
    sources.push({ picture, label, points: 0, gilded: stages === all, figure: outOf(stages, all) });
  }
  return sources;
}

function awardSources({ seat }: SeatedPlayer, { match, rules }: Table): Source[] {
  const held = awardsIn(match, rules).flatMap(({ award, holder }) =>
    holder === seat ? [award] : [],
  );
  return rules.awards
    .filter(({ award }) => held.includes(award))
    .map(({ award, points }) => {
      const { icon, name } = awardText(award);
      return { picture: <Icon name={icon} size={16} />, label: name, points, gilded: true };
    });
}

/** Where a player's points come from. They always add up. */
export function PointSources({ seatedPlayer }: { seatedPlayer: SeatedPlayer }) {
  const table = useTable();
  if (seatedPlayer.standing.forfeited) return <p className={styles.yield}>{t`Forfeited`}</p>;
  const earned = [boardSources, cardSources, siegeSources, scenarioSources, awardSources].flatMap(
    (sourcesOf) => sourcesOf(seatedPlayer, table),
  );
  const granted: Source = {
    picture: <Icon name="sliders" size={16} />,
    label: t`Developer tools`,
    points: finalPoints(seatedPlayer) - sumOf(earned),
  };
  return (
    <ul aria-label={t`Points from`} className={styles.sources}>
      {[...earned, granted].map(
        ({ picture, label, points, gilded, figure }, index) =>
          (points !== 0 || figure !== undefined) && (
            <li key={index} className={classes(gilded && styles.award)}>
              {picture}
              <bdi>{label}</bdi> {figure ?? <b>{signed(points)}</b>}
            </li>
          ),
      )}
    </ul>
  );
}
