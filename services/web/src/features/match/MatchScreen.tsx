import { use } from 'react';
import type { Module } from '@/api/protocol';
import { usePreferences } from '@/api/storage/preferences';
import { hasSea } from '@/game/board/tiles';
import { Chat } from '@/game/chat/Chat';
import { FirstLesson } from '@/game/lessons/FirstLesson';
import { useDueLesson } from '@/game/lessons/useLessons';
import { Log, ShortLog } from '@/game/log/Log';
import { useSession } from '@/game/room/session';
import { useTable } from '@/game/table/table';
import { classes } from '@/ui/classes';
import { useStored } from '@/ui/stored';
import { useIsPhone } from '@/ui/useMediaQuery';
import { useWakeLock } from '@/ui/useWakeLock';
import { ActionBar, SpectatorBar } from './actionBar/ActionBar';
import { SiegeRail } from './actionBar/SiegeTiles';
import { Bank } from './Bank';
import { MatchBoard } from './board/MatchBoard';
import { DecisionPanels } from './DecisionPanels';
import { usePanelIsOpen } from './dev/access';
import { DevSwitch, DevTools } from './dev/DevTools';
import { DraftProvider } from './DraftProvider';
import { FlyingCards } from './feedback/FlyingCards';
import { useTurnAlert } from './feedback/useTurnAlert';
import { HintCard } from './hints/HintCard';
import { AskedHintContext, useAskedHint } from './hints/useAskedHint';
import { useHint } from './hints/useHint';
import { KEYS } from './keyboard/keys';
import { useAutoFocus } from './keyboard/useAutoFocus';
import { useByKeyboard } from './keyboard/useByKeyboard';
import { useShortcuts } from './keyboard/useShortcuts';
import { MatchHeader } from './MatchHeader';
import styles from './MatchScreen.module.css';
import { ModePanels } from './ModePanels';
import { Players } from './players/Players';
import { useAccountPreferences } from './settings/useAccountPreferences';
import { useBotPace } from './settings/useBotPace';
import { useDraft } from './state/draft';
import { isReading, isTrading, opensPanel } from './state/task';
import { Offers } from './trade/Offers';

const WITH_SHEET_ROW: Module[] = ['own_cards', 'eight_seats'];

function MatchLayout() {
  const { busy, watching } = useSession();
  const { task, site, choices, isQuiet } = useDraft();
  const isPicking = site !== null || (choices.length > 0 && !isQuiet);
  // On a phone the bank, the chat and the log open from the header.
  const roomy = !useIsPhone();
  const byKeyboard = useByKeyboard();
  const shortcuts = useStored('noShortcuts') === null;
  const dueLesson = useDueLesson();
  const due = useHint(!dueLesson);
  const { animation } = usePreferences();
  const { board, match, rules } = useTable();
  const { offers, siege } = match;
  const hasOffers = offers.length > 0;
  const developing = usePanelIsOpen();
  // These panels and the developer tools are tall, and need the hint's room.
  const isTall = (opensPanel(task) && task?.kind !== 'card') || isReading(task);
  const hasModePanels = Boolean(siege ?? board.scenario ?? rules.teams);
  // Under a scenario's panel, or with many rivals to list, a trade needs the log's room too.
  const hidesLog =
    isTrading(task) &&
    Boolean(board.scenario ?? rules.teams ?? rules.modules?.includes('eight_seats'));
  const hasSheetRow =
    hasModePanels || rules.modules?.some((module) => WITH_SHEET_ROW.includes(module));
  const isCrowded = !roomy && hasModePanels && (task !== null || site !== null);
  const hasRoom = !developing && !isTall && !isCrowded;
  const hint = use(AskedHintContext)?.shown ?? (hasRoom ? due : undefined);
  const picksCards = match.legal.prompt?.shape === 'cards';
  const lesson = hasRoom && !hint && !hasOffers && !picksCards ? dueLesson : undefined;
  useShortcuts();
  useAutoFocus(byKeyboard);
  useTurnAlert();
  useWakeLock();
  useAccountPreferences();
  useBotPace();
  return (
    <div data-animation={animation} data-keys={byKeyboard && shortcuts} className={styles.screen}>
      <MatchHeader />
      <main
        aria-busy={busy}
        className={classes(
          styles.table,
          siege && styles.siege,
          hasSea(board) && styles.atSea,
          hasSheetRow && styles.withSheetRow,
        )}
      >
        {!roomy && hasModePanels && (
          <div className={styles.modePanels}>
            <ModePanels slim />
          </div>
        )}
        <div className={styles.left}>
          <Players />
          {roomy && <Bank />}
          {roomy && <Chat shortcut={KEYS.chat} className={styles.chat} />}
        </div>
        <MatchBoard className={styles.board} />
        <DevSwitch className={styles.devSwitch} />
        {!roomy && <DevTools className={styles.devTools} />}
        {!roomy && <Offers className={styles.offers} />}
        {!roomy && !hasOffers && !hint && !lesson && <ShortLog className={styles.underBoard} />}
        {!roomy && lesson && <FirstLesson slim topic={lesson} className={styles.underBoard} />}
        {!roomy && !hasOffers && hint && <HintCard hint={hint} className={styles.underBoard} />}
        {watching ? (
          <SpectatorBar className={styles.actionBar} />
        ) : (
          <ActionBar className={styles.actionBar} />
        )}
        {roomy && siege && <SiegeRail className={styles.rail} />}
        <div
          className={classes(
            styles.right,
            (hint || hasOffers) && styles.aboveTicker,
            isPicking && styles.picking,
          )}
        >
          {roomy && <ModePanels brief={lesson !== undefined} />}
          <DecisionPanels />
          {roomy && <Offers />}
          {roomy && <DevTools className={styles.devTools} />}
          {roomy && hint && <HintCard hint={hint} />}
          {roomy && lesson && <FirstLesson topic={lesson} />}
          {roomy && !hidesLog && <Log />}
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
