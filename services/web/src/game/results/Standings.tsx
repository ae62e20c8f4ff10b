import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { TeamPicture } from '@/game/art/scenarioPictures';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { asChange } from '@/game/people/numberFormats';
import { PlayerName } from '@/game/room/PlayerName';
import { userPath } from '@/game/routes/routes';
import { teamOf } from '@/game/scenarioPanels/standing';
import { useTable, type SeatedPlayer } from '@/game/table/table';
import { botTitle } from '@/game/words/bots';
import { teamLabel } from '@/game/words/scenarios';
import { classes } from '@/ui/classes';
import { Link } from '@/ui/Link';
import { Icon } from '@/ui/Picture';
import { PointSources } from './PointSources';
import styles from './Standings.module.css';
import { totalYield } from './statistics';
import { winnersOf } from './teams';
import { finalPoints } from './timeline';

function Name({ seatedPlayer: { name, colour, player } }: { seatedPlayer: SeatedPlayer }) {
  const label = <PlayerName name={name} colour={colour} />;
  if (!player?.user) return label;
  return (
    <Link href={userPath(player.user)} className={styles.profile}>
      {label}
    </Link>
  );
}

function RatingChange({ change }: { change: number | null | undefined }) {
  if (typeof change !== 'number') return null;
  return (
    <span className={styles.yield}>{t`Rating ${{ change: asChange(Math.round(change)) }}`}</span>
  );
}

interface StandingsProps {
  /** By seat. */
  ratingChanges?: (number | null)[];
  /** Beside each name. */
  toolsFor?: (seatedPlayer: SeatedPlayer) => ReactNode;
}

function Points({ points }: { points: number }) {
  return (
    <p className={styles.points}>
      {points} <small>{plural({ count: points }, { one: 'point', other: 'points' })}</small>
    </p>
  );
}

function SeatResult({ of, ratingChanges, toolsFor }: { of: SeatedPlayer } & StandingsProps) {
  const { steps } = useTable();
  return (
    <>
      <div className={styles.detail}>
        <div className={styles.who}>
          <div className={styles.named}>
            <Name seatedPlayer={of} />
            {of.player?.bot && <span className={styles.level}>{botTitle(of.player.bot)}</span>}
            {toolsFor?.(of)}
          </div>
          <RatingChange change={ratingChanges?.[of.seat]} />
          <span className={styles.yield}>
            {t`Yield`} <SupplyChips bundle={totalYield(steps, of.seat)} />
          </span>
        </div>
        <PointSources seatedPlayer={of} />
      </div>
      <Points points={finalPoints(of)} />
    </>
  );
}

interface TeamResultProps extends StandingsProps {
  team: number;
  members: SeatedPlayer[];
  hasWon: boolean;
}

function TeamResult({ team, members, hasWon, ...props }: TeamResultProps) {
  const label = teamLabel(team);
  return (
    <>
      <TeamPicture team={team} size={30} />
      <b className={styles.team}>
        {label} {hasWon && <Icon name="crown" label={t`Won`} />}
      </b>
      <Points points={members.reduce((sum, member) => sum + finalPoints(member), 0)} />
      <ul aria-label={label} className={styles.members}>
        {members.map((member) => (
          <li key={member.seat}>
            <SeatResult of={member} {...props} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** The seats from first to last, or the teams, each with its seats. */
export function Standings(props: StandingsProps) {
  const { match, rules, seatedPlayers } = useTable();
  const ranked = match.ranking?.flatMap((seat) => seatedPlayers[seat] ?? []) ?? seatedPlayers;
  const winners = winnersOf(match.outcome, rules);
  const partnersOf = ({ seat }: SeatedPlayer) =>
    ranked.filter((other) => teamOf(other.seat) === teamOf(seat));
  const leaders = ranked.filter((each) => !rules.teams || partnersOf(each)[0] === each);
  return (
    <ol aria-label={t`Standings`} className={styles.standings}>
      {leaders.map((leader, index) => (
        <li
          key={leader.seat}
          className={classes(styles.row, winners.includes(leader.seat) && styles.winner)}
        >
          {rules.teams ? (
            <TeamResult
              team={teamOf(leader.seat)}
              members={partnersOf(leader)}
              hasWon={winners.includes(leader.seat)}
              {...props}
            />
          ) : (
            <>
              <span className={styles.place}>{index + 1}</span>
              <SeatResult of={leader} {...props} />
            </>
          )}
        </li>
      ))}
    </ol>
  );
}
