import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import type { MatchReview, MatchSummary, TurningPoint } from '@/api/protocol';
import { Narration } from '@/game/log/Narration';
import { teamOwners } from '@/game/results/teamOwners';
import { teamsOf } from '@/game/results/teams';
import { TimeChart } from '@/game/results/TimeChart';
import { teamOf } from '@/game/scenarioPanels/standing';
import { useTable, type Table } from '@/game/table/table';
import { turnLabel } from '@/game/words/counts';
import { teamLabel } from '@/game/words/scenarios';
import { Note } from '@/ui/Note';
import { captionOf } from '../parts/caption';
import { startOfTurn, tableAt, type Recording } from '../parts/recording';
import { asChance, chancesByTurn } from './chances';
import styles from './ChancesTab.module.css';
import { turningPointText } from './sentences';

/** `table` is as the turning point's move left it. */
function TurningPointLine({ point, table }: { point: TurningPoint; table: Table }) {
  const { seatedPlayers, rules, steps } = table;
  const nameOf = (seat: number) => seatedPlayers[seat]?.name ?? '';
  const name = rules.teams ? teamLabel(teamOf(point.seat)) : nameOf(point.seat);
  return (
    <span className={styles.line}>
      <small>
        <b>{turnLabel(point.turn)}</b> · <Narration>{captionOf(table)}</Narration>
      </small>{' '}
      {turningPointText(point, name, nameOf(steps.at(-1)?.seat ?? point.seat))}
    </span>
  );
}

interface ChancesTabProps {
  review: MatchReview;
  summary: MatchSummary;
  /** Whole, and with all hands. */
  recording: Recording;
  position: number;
  onJump: (position: number) => void;
}

export function ChancesTab({ review, summary, recording, position, onJump }: ChancesTabProps) {
  const { match, rules } = useTable();
  const { chances, turning_points: points } = review;
  const bySeat = useMemo(() => chancesByTurn(chances), [chances]);
  const lines = useMemo(
    () =>
      points.map((point) => (
        <TurningPointLine point={point} table={tableAt(summary, recording, point.number + 1)} />
      )),
    [points, summary, recording],
  );
  // Partners share one chance, and the first seats are one of each team.
  const teams = teamsOf(rules).length;
  return (
    <>
      <TimeChart
        title={t`Chance of winning`}
        note={t`A bot’s estimate`}
        lines={teams > 0 ? bySeat.slice(0, teams) : bySeat}
        owners={teams > 0 ? teamOwners() : undefined}
        format={asChance}
        flagged={points.map(({ turn }) => turn)}
        current={match.turn}
        className={styles.chart}
        onPick={(turn) => onJump(startOfTurn(recording, turn))}
      />
      <h3>{t`Turning points`}</h3>
      {points.length === 0 ? (
        <Note>{t`No single turn changed the chances much.`}</Note>
      ) : (
        <ol aria-label={t`Turning points`} className={styles.moments}>
          {points.map(({ number }, index) => (
            <li key={number}>
              <button
                type="button"
                aria-current={position === number + 1 || undefined}
                onClick={() => onJump(number + 1)}
              >
                <span className={styles.flag} />
                {lines[index]}
              </button>
            </li>
          ))}
        </ol>
      )}
      <Note>{t`The bot estimates these chances with all hands open.`}</Note>
    </>
  );
}
