import { Suspense } from 'react';
import { navigate, replayPath } from '../app/navigation';
import { Page } from '../app/Page';
import { useTitle } from '../app/useTitle';
import { Chat } from '../chat/Chat';
import { DevMark, MARK_MEANING } from '../dev/DevMark';
import { DevToolsAtEnd } from '../dev/DevTools';
import { claimOf } from '../dice/claim';
import { matchKeyOf } from '../dice/seenCommitments';
import { counted } from '../game/words';
import { FinalBoard } from '../match/FinalBoard';
import { Log } from '../match/log/Log';
import { useTable } from '../match/table';
import { RoomTools } from '../room/RoomTools';
import { useSession } from '../room/session';
import { Button } from '../ui/Button';
import { lazyPart } from '../ui/lazyPart';
import { Icon } from '../ui/Picture';
import { AudienceChoice } from '../watch/AudienceChoice';
import { DiceChart } from './DiceChart';
import { ENDINGS } from './endings';
import styles from './EndScreen.module.css';
import { Standings } from './Standings';
import { TimeChart } from './TimeChart';
import { pointsByTurn, yieldByTurn } from './timeline';

const DiceCheck = lazyPart(
  async () => (await import('../dice/DiceCheck')).DiceCheck,
  'The dice check',
);

export function EndScreen() {
  const { room, dev, steps, step_count, watching, isHost, send } = useSession();
  const { match, rules, seatedPlayers, mine } = useTable();
  const winner = seatedPlayers.find(({ seat }) => seat === match.outcome?.winner);
  let headline = 'Nobody wins';
  if (winner) headline = winner === mine ? 'You win!' : `${winner.name} wins`;
  useTitle(headline);
  const { dice } = room.settings.options;
  const { match_id: replay } = room;
  // With part of the history still on its way, the rolls would not line up. Nor do forced ones.
  const claim = !dev && steps.length === step_count && claimOf(room.proof, dice, steps);

  return (
    <Page tools={<RoomTools />}>
      <div className={styles.verdict}>
        <Icon name={winner ? 'crown' : 'flag'} size={60} className={styles.crown} />
        <div className={styles.headline}>
          <h1>
            {winner && winner !== mine ? (
              <>
                <bdi>{winner.name}</bdi> wins
              </>
            ) : (
              headline
            )}
          </h1>
          <p>
            {match.outcome &&
              `${ENDINGS[match.outcome.reason]}, after ${counted(match.turn, 'turn')}.`}
            {room.rated && ' A rated match.'}
          </p>
          {dev && (
            <p>
              <DevMark roomy /> {MARK_MEANING}
            </p>
          )}
        </div>
        {watching && watching.audience.type !== 'public' && <AudienceChoice />}
        {replay && (
          <Button
            size="large"
            icon="play"
            onClick={() =>
              navigate(replayPath(replay), { fromRoom: watching ? undefined : room.code })
            }
          >
            Watch the replay
          </Button>
        )}
        {isHost ? (
          <Button
            tone="primary"
            size="large"
            icon="refresh"
            onClick={() => void send({ type: 'rematch' })}
          >
            Rematch
          </Button>
        ) : (
          <p>{watching?.onTv ? 'TV moves on in a moment.' : 'The host can call a rematch.'}</p>
        )}
      </div>
      <div className={styles.columns}>
        <div className={styles.results}>
          <Standings />
          <TimeChart
            title="Points over time"
            note="Hidden cards count last"
            lines={pointsByTurn(steps, seatedPlayers, rules.awards)}
          />
        </div>
        <FinalBoard className={styles.board} />
      </div>
      <div className={styles.charts}>
        <TimeChart
          title="Yield over time"
          note="Supplies so far"
          lines={yieldByTurn(steps, seatedPlayers.length)}
        />
        <DiceChart rule={dice} />
      </div>
      <DevToolsAtEnd />
      <Suspense>
        {claim && <DiceCheck claim={claim} reference={{ sitting: matchKeyOf(room) }} />}
      </Suspense>
      <div className={styles.logAndChat}>
        <Log />
        <Chat />
      </div>
    </Page>
  );
}
