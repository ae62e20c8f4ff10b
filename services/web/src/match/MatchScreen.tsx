import { Chat } from '../chat/Chat';
import { useSession } from '../room/session';
import { useIsPhone } from '../ui/useMediaQuery';
import { Band, SpectatorBand } from './band/Band';
import { Bank } from './Bank';
import { Desk } from './desk/Desk';
import { DraftProvider } from './DraftProvider';
import { Log, Ticker } from './log/Log';
import { MatchBoard } from './MatchBoard';
import { MatchHeader } from './MatchHeader';
import styles from './MatchScreen.module.css';
import { Players } from './players/Players';
import { useTurnAlert } from './useTurnAlert';

export function MatchScreen() {
  const { busy, watching } = useSession();
  // On a phone the bank, the chat and the log open from the header.
  const roomy = !useIsPhone();
  useTurnAlert();
  return (
    <DraftProvider>
      <div className={styles.screen}>
        <MatchHeader />
        <main aria-busy={busy} className={styles.table}>
          <div className={styles.left}>
            <Players />
            {roomy && <Bank />}
            {roomy && <Chat compact />}
          </div>
          <MatchBoard className={styles.board} />
          <div className={styles.right}>
            <Desk />
            {roomy && <Log />}
          </div>
          {!roomy && <Ticker className={styles.ticker} />}
          {watching ? <SpectatorBand className={styles.band} /> : <Band className={styles.band} />}
        </main>
      </div>
    </DraftProvider>
  );
}
