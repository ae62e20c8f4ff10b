import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Suspense } from 'react';
import type { Seat } from '@/api/protocol';
import { Chat } from '@/game/chat/Chat';
import { MuteOrReport } from '@/game/chat/MuteOrReport';
import { Log } from '@/game/log/Log';
import { DiceChart } from '@/game/results/DiceChart';
import { endingText, finishAtTable, finishOf } from '@/game/results/endings';
import { Ledgers } from '@/game/results/Ledgers';
import { PointsChart } from '@/game/results/PointsChart';
import { ScenarioSummary } from '@/game/results/ScenarioSummary';
import { SiegeSummary } from '@/game/results/SiegeSummary';
import { Standings } from '@/game/results/Standings';
import { yieldNote } from '@/game/results/statistics';
import { TimeChart } from '@/game/results/TimeChart';
import { pointsByTurn, yieldByTurn } from '@/game/results/timeline';
import { AudienceChoice } from '@/game/room/AudienceChoice';
import { PlayedOnNote } from '@/game/room/PlayedOnNote';
import { RoomTools } from '@/game/room/RoomTools';
import { useSession } from '@/game/room/session';
import { tableTitle } from '@/game/room/tableTitle';
import { TournamentButton } from '@/game/room/TournamentButton';
import { replayPath } from '@/game/routes/routes';
import { teamOf } from '@/game/scenarioPanels/standing';
import { useTable } from '@/game/table/table';
import { teamLabel } from '@/game/words/scenarios';
import { Button } from '@/ui/Button';
import { navigate, withQuery } from '@/ui/history';
import { asFacts } from '@/ui/language/formats';
import { lazyPart } from '@/ui/lazyPart';
import { Page } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import { Icon } from '@/ui/Picture';
import { DevMark, MARK_MEANING } from './dev/DevMark';
import { DevToolsAtEnd } from './dev/DevTools';
import styles from './EndScreen.module.css';
import { FinalBoard } from './FinalBoard';
import { useHasAllSteps } from './state/useHasAllSteps';
import { TableResult } from './tournament/TableResult';

const RoomCheck = lazyPart(async () => (await import('@/game/dice/RoomCheck')).RoomCheck);

const teamHeadline = (winner: Seat, viewer: Seat | undefined) =>
  viewer !== undefined && teamOf(viewer) === teamOf(winner)
    ? t`Your team wins!`
    : t`${{ team: teamLabel(teamOf(winner)) }} wins`;

function WhatNext() {
  const { room, watching, isHost, send } = useSession();
  if (watching?.onTv) return <p>{t`TV moves on in a moment.`}</p>;
  if (room.tournament)
    return (
      <TournamentButton tone="primary" size="large" tournament={room.tournament.id.tournament} />
    );
  if (!isHost) return <p>{t`The host can call a rematch.`}</p>;
  return (
    <Button
      tone="primary"
      size="large"
      icon="refresh"
      onClick={() => void send({ type: 'rematch' })}
    >
      {t`Rematch`}
    </Button>
  );
}

export function EndScreen() {
  const { room, dev, steps, step_count, watching } = useSession();
  const { tournament } = room;
  const { match, rules, seatedPlayers, mine } = useTable();
  const winner = seatedPlayers.find(({ seat }) => seat === match.outcome?.winner);
  const ending = finishOf(match, rules);
  const finish = ending && tournament ? finishAtTable(ending) : ending;
  const name = winner?.name ?? '';
  let headline = tournament ? t`The match has been stopped` : t`Nobody wins`;
  if (winner) headline = winner === mine ? t`You win!` : t`${name} wins`;
  if (winner?.player?.stand_in) headline = t`The bot in ${name}’s seat wins`;
  if (winner && rules.teams) headline = teamHeadline(winner.seat, mine?.seat);
  useTitle(headline);
  const hasAllSteps = useHasAllSteps();
  const { dice, starting_supplies } = room.settings.options;
  // The replay of a private room's match is for its players.
  const replay = watching && !room.settings.public && !tournament ? null : room.match_id;
  // With part of the history still on its way, the rolls would not line up. Nor do forced ones.
  const canCheck = !dev && hasAllSteps;
  const open = (address: string) =>
    navigate(address, { fromRoom: watching ? undefined : room.code });

  return (
    <Page tools={<RoomTools />}>
      <div className={styles.verdict}>
        <Icon name={winner ? 'crown' : 'flag'} size={60} className={styles.crown} />
        <div className={styles.headline}>
          <h1>
            {winner && winner !== mine && !winner.player?.stand_in && !rules.teams ? (
              <Trans>
                <bdi>{name}</bdi> wins
              </Trans>
            ) : (
              headline
            )}
          </h1>
          <p>
            {asFacts([
              finish && endingText(finish, match.turn),
              room.rated && t`A rated match`,
              tournament && tableTitle(tournament),
            ])}
          </p>
          {room.played_on && <PlayedOnNote from={room.played_on} />}
          {dev && (
            <p>
              <DevMark roomy /> {t(MARK_MEANING)}
            </p>
          )}
        </div>
        {watching && watching.audience.type !== 'public' && <AudienceChoice />}
        {replay && (
          <>
            <Button
              size="large"
              icon="search"
              onClick={() =>
                open(withQuery(replayPath(replay), { move: step_count, review: 'chances' }))
              }
            >
              {t`Review the match`}
            </Button>
            <Button size="large" icon="play" onClick={() => open(replayPath(replay))}>
              {t`Watch the replay`}
            </Button>
          </>
        )}
        <WhatNext />
      </div>
      {tournament && <TableResult id={tournament.id} />}
      <div className={styles.columns}>
        <div className={styles.results}>
          <Standings toolsFor={({ player }) => player && <MuteOrReport player={player} asMenu />} />
          <PointsChart
            title={t`Points over time`}
            lines={pointsByTurn(steps, seatedPlayers, rules)}
          />
        </div>
        <FinalBoard className={styles.board} />
      </div>
      <div className={styles.charts}>
        <TimeChart
          title={t`Yield over time`}
          note={yieldNote(rules)}
          lines={yieldByTurn(steps, seatedPlayers.length)}
        />
        <DiceChart rule={dice} />
      </div>
      {hasAllSteps && <ScenarioSummary />}
      {hasAllSteps && <SiegeSummary />}
      {hasAllSteps && <Ledgers startingSupplies={starting_supplies} dev={Boolean(dev)} />}
      <DevToolsAtEnd />
      <Suspense>{canCheck && <RoomCheck />}</Suspense>
      <div className={styles.logAndChat}>
        <Log />
        <Chat />
      </div>
    </Page>
  );
}
