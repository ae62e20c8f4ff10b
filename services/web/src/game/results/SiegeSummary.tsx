import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { Seat } from '@/api/protocol';
import { EventDiePicture } from '@/game/art/siegePictures';
import { eventFaceName } from '@/game/siege/eventDie';
import { levelOf } from '@/game/siegePanels/standing';
import { trackName, TRACKS } from '@/game/siege/words';
import { SeatName } from '@/game/table/SeatName';
import { useTable } from '@/game/table/table';
import { withoutUndone } from '@/game/table/undone';
import { keysOf } from '@/game/words/words';
import { Note } from '@/ui/Note';
import { Panel } from '@/ui/Panel';
import { Icon } from '@/ui/Picture';
import { ExpectedKey, RollBars } from './DiceChart';
import { SeatTable, type Row } from './SeatTable';
import {
  attacksIn,
  actionCounts,
  eventFaceCounts,
  type Attack,
  type SiegeAction,
} from './siegeStatistics';
import styles from './SiegeSummary.module.css';

const ACTION_LABELS: Record<SiegeAction, MessageDescriptor> = {
  guards: msg`Guards built`,
  promotions: msg`Promotions`,
  laurels: msg`Laurels won`,
  sacks: msg`Strongholds sacked`,
  boonsDrawn: msg`Boons drawn`,
  boonsPlayed: msg`Boons played`,
};

function outcomeOf(
  { repelled, laurel, rewarded, sacked }: Attack,
  isOpen: boolean,
): [string, Seat[]] {
  if (laurel !== undefined) return [t`Laurel:`, [laurel]];
  if (rewarded.length > 0) return [t`A Boon each:`, rewarded];
  if (sacked.length > 0) return [t`Sacked:`, sacked];
  if (isOpen) return [t`In progress`, []];
  return [repelled ? t`No reward` : t`Nothing sacked`, []];
}

function AttackRow({ attack, isOpen }: { attack: Attack; isOpen: boolean }) {
  const { turn, strength, defence, repelled } = attack;
  const [outcome, seats] = outcomeOf(attack, isOpen);
  return (
    <tr>
      <th scope="row">{turn}</th>
      <td>{strength}</td>
      <td>{defence}</td>
      <td>
        <div className={styles.outcome}>
          {repelled ? (
            <Icon name="check" label={t`Beaten off`} className={styles.repelled} />
          ) : (
            <Icon name="warning" label={t`Broke through`} className={styles.lost} />
          )}
          {outcome}
          {seats.map((seat) => (
            <SeatName key={seat} seat={seat} />
          ))}
        </div>
      </td>
    </tr>
  );
}

function Attacks({ attacks, settled }: { attacks: Attack[]; settled: number }) {
  if (attacks.length === 0) return <Note>{t`The Horde has not attacked.`}</Note>;
  return (
    <table aria-label={t`The Horde’s attacks`} className={styles.attacks}>
      <thead>
        <tr>
          <th scope="col">{t`Turn`}</th>
          <th scope="col">{t`Strength`}</th>
          <th scope="col">{t`Defence`}</th>
          <th scope="col">{t`Outcome`}</th>
        </tr>
      </thead>
      <tbody>
        {attacks.map((attack, index) => (
          <AttackRow key={index} attack={attack} isOpen={index >= settled} />
        ))}
      </tbody>
    </table>
  );
}

/** The statistics of Siege, over the table's steps. `note` says how much of the match they are. */
export function SiegeSummary({ note }: { note?: string }) {
  const table = useTable();
  const { siege, seats } = table.match;
  if (!siege) return null;
  const steps = withoutUndone(table.steps);
  const rows: Row[] = [
    ...TRACKS.map((track) => ({
      label: t`Level of ${{ track: trackName(track) }}`,
      counts: seats.map((_, seat) => levelOf(siege, seat, track)),
    })),
    ...keysOf(ACTION_LABELS).map((action) => ({
      label: t(ACTION_LABELS[action]),
      counts: actionCounts(steps, action, seats.length),
    })),
  ];
  const faces = eventFaceCounts(steps).map(({ face, ...counts }) => ({
    ...counts,
    token: <EventDiePicture face={face} size={28} label={eventFaceName(face)} />,
  }));
  return (
    <div className={styles.summary}>
      <SeatTable title={t`Siege`} note={note} rows={rows} tint="gain" />
      <div className={styles.horde}>
        <Panel title={t`The Horde’s attacks`} compact>
          <Attacks attacks={attacksIn(steps)} settled={siege.horde.attacks} />
        </Panel>
        <Panel title={t`The event die`} compact aside={<ExpectedKey />}>
          <RollBars counts={faces} />
        </Panel>
      </div>
    </div>
  );
}
