import { Page } from '../app/Page';
import { useTitle } from '../app/useTitle';
import { BoardStage } from '../board/BoardStage';
import { Pieces, WardenOnBoard } from '../board/Pieces';
import { Chat } from '../chat/Chat';
import { counted } from '../game/words';
import { Log } from '../match/log/Log';
import { placedPieces } from '../match/pieces';
import { newestPieceSite } from '../match/recent';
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

const ENDINGS: Record<Ending, string> = {
  points: 'Won on points',
  last_one_left: 'Won as the last one left',
  turn_limit: 'Stopped by the turn limit',
  abandoned: 'Called off',
};

export function EndScreen() {
  const { room, board, steps, watching, isHost, send } = useSession();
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
          <h1>{headline}</h1>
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
          <DiceChart />
        </div>
        <div className={styles.table}>
          <BoardStage board={board} label="The final board" className={styles.board}>
            {match.warden && <WardenOnBoard board={board} at={match.warden} />}
            <Pieces board={board} pieces={placedPieces(sitters)} newest={newestPieceSite(steps)} />
          </BoardStage>
          <Log />
          <Chat compact />
        </div>
      </div>
    </Page>
  );
}
