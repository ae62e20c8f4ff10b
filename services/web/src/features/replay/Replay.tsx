import { t } from '@lingui/core/macro';
import { useEffect, useState, type ReactNode } from 'react';
import type { MatchSummary, Seat } from '@/api/protocol';
import { UnloadedPage } from '@/game/account/pageGuards';
import { AdviceMark } from '@/game/advice/AdviceMark';
import { Log } from '@/game/log/Log';
import { refusalText } from '@/game/refusals/refusalText';
import { finishOf } from '@/game/results/endings';
import { replayPath } from '@/game/routes/routes';
import { ScenarioPanel } from '@/game/scenarioPanels/ScenarioPanel';
import { TeamsPanel } from '@/game/scenarioPanels/TeamsPanel';
import { HordePanel } from '@/game/siegePanels/HordePanel';
import { BoardStage } from '@/game/stage/BoardStage';
import { boardInPlay } from '@/game/table/boardInPlay';
import { Position, Yields } from '@/game/table/Position';
import { TableContext } from '@/game/table/table';
import { Button } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { rewriteAddress } from '@/ui/history';
import { Page } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import { Problem } from '@/ui/Problem';
import { useDebounced } from '@/ui/useDebounced';
import { useIsPhone } from '@/ui/useMediaQuery';
import { AdvicePanel } from './AdvicePanel';
import { Heading } from './Heading';
import { addressOf, bookmarkIn, tableAt, viewAt, withoutSecrets } from './parts/recording';
import { PlaybackControls } from './PlaybackControls';
import { PlayOnDialog } from './playOn/PlayOnDialog';
import styles from './Replay.module.css';
import { DecisionMarks } from './review/DecisionMarks';
import { Review } from './review/Review';
import { ReviewPanel } from './review/ReviewPanel';
import { useReview } from './review/useReview';
import { SeatCards } from './SeatCards';
import { Statistics } from './Statistics';
import { TrackLadders } from './TrackLadders';
import { useAdvice } from './useAdvice';
import { usePlayhead, usePlayheadKeys } from './usePlayhead';
import { useRecording } from './useRecording';
import { useViewpoint } from './useViewpoint';
import { Viewpoints } from './Viewpoints';

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_DEBOUNCE_MS = 300;

function useAddressKept(id: string, address: string) {
  const debounced = useDebounced(address, ADDRESS_DEBOUNCE_MS);
  useEffect(() => {
    if (location.pathname === replayPath(id)) rewriteAddress(debounced);
  }, [id, debounced]);
}

export function Replay({ summary, tools }: { summary: MatchSummary; tools?: ReactNode }) {
  const { id, players, step_count: moves } = summary;
  const [opened] = useState(() => bookmarkIn(location.search, moves, players.length));
  const { seat, followed, setSeat } = useViewpoint(summary, opened.seat);
  const [advising, setAdvising] = useState(false);
  const [tab, setTab] = useState(opened.review);
  const [isPlayingOn, setIsPlayingOn] = useState(false);
  const isPhone = useIsPhone();
  const whole = useRecording(id, null);
  const own = useRecording(id, seat, seat !== null);
  const head = usePlayhead(whole.recording, moves, opened.position);
  const { position } = head;
  const advice = useAdvice(id, advising && !tab && position < moves ? position : null);
  const reviewed = useReview(id, tab !== undefined);
  const address = addressOf(id, { position, seat, review: tab });
  useAddressKept(id, address);
  usePlayheadKeys(head);
  useTitle(t`Replay: ${{ names: players.map(({ name }) => name).join(', ') }}`);

  const { recording } = whole;
  if (!recording) return <UnloadedPage {...whole} />;
  const seen = seat === null ? recording : own.recording;
  const hasCome = seen !== undefined && seen.frames.length >= position;
  const shown = hasCome
    ? tableAt(summary, seen, position)
    : withoutSecrets(tableAt(summary, recording, Math.min(position, recording.frames.length)));
  // Every viewpoint shares one board, so that a change of seat does not draw it anew.
  const table = { ...shown, board: boardInPlay(recording.board, shown.match) };
  const advised = advice.value && table.seatedPlayers[advice.value.seat];
  const finish = finishOf(viewAt(recording, recording.frames.length), table.rules);
  const failed = [whole, own].find(({ refusal }) => refusal);
  const review = reviewed.value?.state === 'done' ? reviewed.value.review : undefined;
  const judged = table.seatedPlayers[followed];
  const decision =
    tab === 'decisions'
      ? review?.seats[followed]?.costly.find(({ number }) => number === position)
      : undefined;
  const jump = (to: number, viewpoint: Seat | null) => {
    head.goTo(to);
    setSeat(viewpoint);
  };
  const offerPlayOn = () => {
    head.goTo(position);
    setIsPlayingOn(true);
  };

  return (
    <Page fillsWindow tools={tools}>
      <TableContext value={table}>
        <div aria-busy={!hasCome} className={classes(styles.layout, tab && styles.reviewing)}>
          <Heading summary={summary} finish={finish} address={address} className={styles.heading} />
          <div className={styles.left}>
            <Viewpoints value={seat} onChange={setSeat} />
            <SeatCards />
            <p
              className={styles.keys}
            >{t`Arrows step by a move, or with Shift by a turn. Space plays.`}</p>
          </div>
          <BoardStage
            board={table.board}
            label={t`Board`}
            movable
            switchable
            className={styles.board}
          >
            <Yields />
            <Position />
            {advice.value && advised && (
              <AdviceMark move={advice.value.move} colour={advised.colour} />
            )}
            {decision && judged && <DecisionMarks decision={decision} colour={judged.colour} />}
          </BoardStage>
          <PlaybackControls head={head} waiting={!hasCome} className={styles.playback}>
            <Button icon="bot" aria-haspopup="dialog" onClick={offerPlayOn}>
              {t`Play on from here`}
            </Button>
          </PlaybackControls>
          <div className={styles.right}>
            <Problem>{refusalText(failed?.refusal)}</Problem>
            {failed && <Button onClick={failed.reload}>{t`Try again`}</Button>}
            <div className={styles.standing}>
              <TeamsPanel slim={isPhone} />
              <ScenarioPanel slim={isPhone} brief={advising || tab !== undefined} />
              <HordePanel slim={isPhone} />
            </div>
            <ReviewPanel
              isOpen={tab !== undefined}
              className={styles.review}
              onToggle={() => setTab(tab ? undefined : 'chances')}
            >
              {tab && (
                <Review
                  {...{ summary, recording, position, tab, decision }}
                  loaded={reviewed}
                  seat={followed}
                  onTab={setTab}
                  onJump={jump}
                  onTry={offerPlayOn}
                />
              )}
            </ReviewPanel>
            {!tab && (
              <AdvicePanel
                on={advising}
                next={recording.frames[position]?.step}
                advice={advice}
                onChange={setAdvising}
              />
            )}
            <Log />
          </div>
        </div>
        {table.match.siege && <TrackLadders />}
        {isPlayingOn && (
          <PlayOnDialog
            id={id}
            position={position}
            seat={followed}
            onClose={() => setIsPlayingOn(false)}
          />
        )}
      </TableContext>
      {recording.next === null && (
        <Statistics
          summary={summary}
          recording={recording}
          position={position}
          onJump={head.goTo}
        />
      )}
    </Page>
  );
}
