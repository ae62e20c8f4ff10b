// What each scenario adds to the table. Its places are on the board, and its numbers in the rules.
import { plural, t } from '@lingui/core/macro';
import type {
  GreatWorksRules,
  Lane,
  Layout,
  Ruleset,
  Scenario,
  WeaversRules,
} from '@/api/protocol';
import {
  FleetPicture,
  FortPicture,
  GiftPicture,
  MistPicture,
  VillagePicture,
  WorkPicture,
} from '@/game/art/scenarioPictures';
import { cornerName, hexNameAt } from '@/game/board/siteNames';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { StartBadge } from '@/game/setup/SetupBoard';
import { ordinalOf } from '@/game/setup/positions';
import { giftName, needText, workName } from '@/game/words/scenarios';
import { Counts, Part, TerrainCounts, Tokens } from './sheetParts';
import styles from './TableSheet.module.css';

type Marks<Name> = Extract<Scenario, { name: Name }>;

const PICTURE_SIZE = '1.6em';

function Mist({ terrain, numbers }: Marks<'mist'>) {
  return (
    <Part title={t`Under the mist`} picture={<MistPicture size={PICTURE_SIZE} />}>
      <p>{t`Shuffle these hexes, and lay them face down where the board shows mist.`}</p>
      <TerrainCounts countOf={(kind) => terrain[kind] ?? 0} />
      <p>{t`Shuffle these tokens face down. Draw one whenever land that yields is revealed.`}</p>
      <Tokens numbers={numbers} />
    </Part>
  );
}

function Gifts({ gifts }: Marks<'gifts'>) {
  const kinds = new Map(gifts.map(({ kind }) => [giftName(kind), kind]));
  const items = [...kinds].map(([name, kind]) => ({
    name,
    count: gifts.filter((gift) => giftName(gift.kind) === name).length,
    picture: <GiftPicture kind={kind} size={PICTURE_SIZE} />,
  }));
  return (
    <Part title={t`Gifts`} picture={<GiftPicture size={PICTURE_SIZE} />}>
      <p>{t`Put each on its edge, as the board shows. The cards come from the shuffled deck, and lie face down.`}</p>
      <Counts label={t`Gifts`} items={items.sort((a, b) => b.count - a.count)} />
    </Part>
  );
}

function Villages({ villages, rules }: Marks<'weavers'> & { rules: WeaversRules }) {
  const { village_bolts: each, reserve_bolts: reserve, bolts_per_point, villages_least } = rules;
  return (
    <Part title={t`Villages`} picture={<VillagePicture size={PICTURE_SIZE} />}>
      <p>{t`Put these tokens on the villages’ corners, as the board shows.`}</p>
      <Tokens numbers={villages.map(({ number }) => number)} />
      <p>
        {t`Bolts: ${each} at each village and ${reserve} in the stock, ${{ all: each * villages.length + reserve }} in all.`}
      </p>
      <p>
        {t`Each ${{ bolts: bolts_per_point }} bolts are a point. The match also ends once fewer than ${{ least: villages_least }} villages have bolts.`}
      </p>
    </Part>
  );
}

function Works({ rules, ...marks }: Marks<'great_works'> & { rules: GreatWorksRules }) {
  const [desert, strait] = [marks.desert_corners.length, marks.strait_corners.length];
  return (
    <Part title={t`Works, and what each stage costs`}>
      <ul className={styles.rows}>
        {rules.works.map(({ work, count, need, cost }) => (
          <li key={work}>
            <WorkPicture work={work} size="2em" />
            <span>
              <b>
                {count > 1 ? t`${{ work: workName(work) }} (${count} of them)` : workName(work)}
              </b>
              <br />
              {needText(need)}
            </span>
            <SupplyChips bundle={cost} />
          </li>
        ))}
      </ul>
      <p>
        {t`Mark the corners that the board shows: ${desert} by the deserts, and ${strait} at a strait. No starting Camp goes on these, or next to a strait corner.`}
      </p>
    </Part>
  );
}

function laneText(board: Layout, { camp, edges }: Lane, seat: number): string {
  const [position, corner] = [ordinalOf(seat), cornerName(board, camp)];
  return plural(
    { edges: edges.length },
    { other: `Plays ${position}, with # edges. Camp: ${corner}` },
  );
}

function Lanes({
  lanes,
  board,
  strength,
}: Marks<'sea_forts'> & { board: Layout; strength: number }) {
  return (
    <Part title={t`Lanes`} picture={<FortPicture size={PICTURE_SIZE} />}>
      <p>
        {t`Before the setup, each player puts a Camp and a Ship where their lane begins, and another Camp in the Fort at its end. A Fort has strength ${strength}.`}
      </p>
      <ol className={styles.rows}>
        {lanes.map((lane, seat) => (
          <li key={lane.camp}>
            <StartBadge position={seat} size={22} />
            <span>{laneText(board, lane, seat)}</span>
          </li>
        ))}
      </ol>
    </Part>
  );
}

function Fleet({ fleet, board }: Marks<'sea_forts'> & { board: Layout }) {
  const start = fleet[0] ? hexNameAt(board, fleet[0]) : '';
  return (
    <Part title={t`The fleet`} picture={<FleetPicture size={PICTURE_SIZE} />}>
      <p>
        {plural(
          { hexes: fleet.length },
          {
            other: `Its start: ${start}. It follows the arrows around a loop of # sea hexes. After each roll it sails as many hexes as the lower die shows.`,
          },
        )}
      </p>
    </Part>
  );
}

export function ScenarioParts({ board, rules }: { board: Layout; rules: Ruleset['scenario'] }) {
  const { scenario } = board;
  switch (scenario?.name) {
    case 'mist':
      return <Mist {...scenario} />;
    case 'gifts':
      return <Gifts {...scenario} />;
    case 'weavers':
      return rules?.name === 'weavers' && <Villages {...scenario} rules={rules} />;
    case 'great_works':
      return rules?.name === 'great_works' && <Works {...scenario} rules={rules} />;
    case 'sea_forts':
      return (
        rules?.name === 'sea_forts' && (
          <>
            <Lanes {...scenario} board={board} strength={rules.fort_strength} />
            <Fleet {...scenario} board={board} />
          </>
        )
      );
    default:
      return null;
  }
}
