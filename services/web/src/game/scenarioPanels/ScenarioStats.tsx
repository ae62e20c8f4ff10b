import { plural, t } from '@lingui/core/macro';
import {
  BoltPicture,
  FortPicture,
  GiftPicture,
  VillagePicture,
  WarshipPicture,
  WorkPicture,
} from '@/game/art/scenarioPictures';
import { Stat } from '@/game/table/SeatFigures';
import { useTable, type SeatedPlayer } from '@/game/table/table';
import { boltCount, warshipCount, workName } from '@/game/words/scenarios';
import styles from './ScenarioStats.module.css';
import { hasIslandPoints } from './standing';
import { fortLabel } from './summary';

const SIZE = '1.2em';

function StatsOfScenario({ of: { seat, colour } }: { of: SeatedPlayer }) {
  const { scenario } = useTable().match;
  switch (scenario?.name) {
    case 'gifts': {
      const { taken = [], waiting = [] } = scenario.seats[seat] ?? {};
      return (
        <span className={styles.minor}>
          <Stat
            icon={<GiftPicture size={SIZE} />}
            count={taken.length}
            label={plural({ count: taken.length }, { one: '# gift taken', other: '# gifts taken' })}
            note={
              waiting.length > 0 &&
              plural(
                { count: waiting.length },
                { one: '# harbor waits for a coast', other: '# harbors wait for a coast' },
              )
            }
            className={styles.noted}
          />
        </span>
      );
    }
    case 'weavers': {
      const { bolts = 0, villages = [] } = scenario.seats[seat] ?? {};
      return (
        <>
          <Stat icon={<BoltPicture size={SIZE} />} count={bolts} label={boltCount(bolts)} />
          <span className={styles.minor}>
            <Stat
              icon={<VillagePicture size={SIZE} />}
              count={villages.length}
              label={plural(
                { count: villages.length },
                { one: 'Linked to # village', other: 'Linked to # villages' },
              )}
            />
          </span>
        </>
      );
    }
    case 'great_works': {
      const { work, stages = 0 } = scenario.seats[seat] ?? {};
      return (
        <span className={styles.minor}>
          <Stat
            icon={work ? <WorkPicture work={work} size={SIZE} /> : 'hammer'}
            count={stages}
            label={
              work
                ? t`${{ work: workName(work) }}: ${plural(stages, { one: '# stage', other: '# stages' })}`
                : t`No Work claimed`
            }
          />
        </span>
      );
    }
    case 'sea_forts': {
      const { warships = 0, strength = 0 } = scenario.seats[seat] ?? {};
      return (
        <>
          <Stat
            icon={<WarshipPicture colour={colour} size={SIZE} />}
            count={warships}
            label={warshipCount(warships)}
          />
          <Stat
            icon={<FortPicture colour={colour} size={SIZE} />}
            count={strength}
            label={fortLabel(strength)}
            note={strength === 0 && t`can win`}
            className={styles.noted}
          />
        </>
      );
    }
    default:
      return null;
  }
}

/** A seat's figures at sea and in the scenario. A phone's row keeps only those that its strip does not show. */
export function ScenarioStats({ of }: { of: SeatedPlayer }) {
  const table = useTable();
  const count = of.standing.island_points;
  return (
    <>
      <StatsOfScenario of={of} />
      {hasIslandPoints(table) && (
        <span className={styles.minor}>
          <Stat
            icon="island"
            count={count}
            label={plural(count, { one: '# island point', other: '# island points' })}
          />
        </span>
      )}
    </>
  );
}
