import { Page } from '../app/Page';
import { useTitle } from '../app/useTitle';
import { Chat } from '../chat/Chat';
import { counted } from '../game/words';
import { FinalBoard } from '../match/FinalBoard';
import { Log } from '../match/log/Log';
import { useTable } from '../match/table';
import type { Ending } from '../protocol';
import { LeaveButton } from '../room/LeaveButton';
import { useSession } from '../room/session';
import { Watchers } from '../room/Watchers';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Picture';
import { AudienceChoice } from '../watch/AudienceChoice';
import { DiceChart } from './DiceChart';
import styles from './EndScreen.module.css';
import { Standings } from './Standings';
import { TimeChart } from './TimeChart';
import { pointsByTurn, yieldByTurn } from './timeline';

const ENDINGS: Record<Ending, string> = {
  points: 'Won on points',
  last_one_left: 'Won as the last one left',
  turn_limit: 'Stopped by the turn limit',
  abandoned: 'Called off',
};

export function EndScreen() {
  const { room, steps, watching, isHost, send } = useSession();
  const { match, sitters, mine } = useTable();
  const winner = sitters.find(({ seat }) => seat === match.outcome?.winner);
  let headline = 'Nobody wins';
  if (winner) headline = winner === mine ? 'You win!' : `${winner.name} wins`;
  useTitle(headline);

  return (
    <Page
      tools={
        <>
          <Watchers count={room.watchers} />
          <LeaveButton />
        </>
      }
    >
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
          </p>
        </div>
        {watching && watching.audience.type !== 'public' && <AudienceChoice />}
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
            lines={pointsByTurn(steps, sitters)}
          />
        </div>
        <FinalBoard className={styles.board} />
      </div>
      <div className={styles.charts}>
        <TimeChart
          title="Yield over time"
          note="Supplies so far"
          lines={yieldByTurn(steps, sitters.length)}
        />
        <DiceChart />
      </div>
      <div className={styles.talk}>
        <Log />
        <Chat compact />
      </div>
    </Page>
  );
}
