import { use } from 'react';
import { Chat } from '@/game/chat/Chat';
import { Log, Ticker } from '@/game/log/Log';
import { useSession } from '@/game/room/session';
import { classes } from '@/ui/classes';
import { useStored } from '@/ui/stored';
import { useIsPhone } from '@/ui/useMediaQuery';
import { useWakeLock } from '@/ui/useWakeLock';
import { usePanelIsOpen } from './dev/access';
import { DevSwitch, DevTools } from './dev/DevTools';
import { ActionBar, SpectatorBar } from './actionBar/ActionBar';
import { Bank } from './Bank';
import { MatchBoard } from './board/MatchBoard';
import { DecisionPanels } from './DecisionPanels';
import { useDraft } from './state/draft';
import { DraftProvider } from './DraftProvider';
import { FlyingCards } from './feedback/FlyingCards';
import { useTurnAlert } from './feedback/useTurnAlert';
import { HintCard } from './hints/HintCard';
import { AskedHintContext, useAskedHint } from './hints/useAskedHint';
import { useHint } from './hints/useHint';
import { KEYS } from './keyboard/keys';
import { useByKeyboard } from './keyboard/useByKeyboard';
import { useAutoFocus } from './keyboard/useAutoFocus';
import { useShortcuts } from './keyboard/useShortcuts';
import { MatchHeader } from './MatchHeader';
import styles from './MatchScreen.module.css';
import { Players } from './players/Players';

function MatchLayout() {
  const { busy, watching } = useSession();
  const { task } = useDraft();
  // On a phone the bank, the chat and the log open from the header.
  const roomy = !useIsPhone();
  const byKeyboard = useByKeyboard();
  const shortcuts = useStored('noShortcuts') === null;
  const due = useHint();
  const developing = usePanelIsOpen();
  // The trade panel and the developer tools are tall, and need the hint's room.
  const lesson = developing || task?.kind === 'trade' || task?.kind === 'counter' ? undefined : due;
  const hint = use(AskedHintContext)?.shown ?? lesson;
  useShortcuts();
  useAutoFocus(byKeyboard);
  useTurnAlert();
  useWakeLock();
  return (
    <div data-keys={byKeyboard && shortcuts} className={styles.screen}>
      <MatchHeader />
      <main aria-busy={busy} className={styles.table}>
        <div className={styles.left}>
          <Players />
          {roomy && <Bank />}
          {roomy && <Chat shortcut={KEYS.chat} />}
        </div>
        <MatchBoard className={styles.board} />
        <DevSwitch className={styles.devSwitch} />
        {!roomy && <DevTools className={styles.devTools} />}
        {!roomy && !hint && <Ticker className={styles.ticker} />}
        {!roomy && hint && <HintCard hint={hint} className={styles.ticker} />}
        {watching ? (
          <SpectatorBar className={styles.actionBar} />
        ) : (
          <ActionBar className={styles.actionBar} />
        )}
        <div className={classes(styles.right, hint && styles.aboveHint)}>
          <DecisionPanels />
          {roomy && <DevTools className={styles.devTools} />}
          {roomy && hint && <HintCard hint={hint} />}
          {roomy && <Log />}
        </div>
      </main>
      <FlyingCards />
    </div>
  );
}

export function MatchScreen() {
  return (
    <DraftProvider>
      <AskedHintContext value={useAskedHint()}>
        <MatchLayout />
      </AskedHintContext>
    </DraftProvider>
  );
}
