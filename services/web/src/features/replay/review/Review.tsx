import { t } from '@lingui/core/macro';
import type { CostlyDecision, MatchSummary, ReviewState, Seat } from '@/api/protocol';
import type { Loaded } from '@/api/requests/useLoaded';
import { Tabs } from '@/ui/Tabs';
import type { Recording, ReviewTab } from '../parts/recording';
import { ChancesTab } from './ChancesTab';
import { DecisionsTab } from './DecisionsTab';
import { LuckTab } from './LuckTab';
import { Failure, Progress } from './Progress';
import styles from './Review.module.css';

interface ReviewProps {
  loaded: Loaded<ReviewState>;
  summary: MatchSummary;
  /** With all hands. */
  recording: Recording;
  position: number;
  tab: ReviewTab;
  /** The one whose decisions are shown, and that on the board. */
  seat: Seat;
  decision: CostlyDecision | undefined;
  onTab: (tab: ReviewTab) => void;
  /** To a position, as a seat saw it or with all hands. */
  onJump: (position: number, seat: Seat | null) => void;
  onTry: () => void;
}

/** What a bot makes of the match. It follows the replay, and moves it. */
export function Review(props: ReviewProps) {
  const { loaded, summary, recording, position, tab, seat, decision, onTab, onJump, onTry } = props;
  const { value: state, refusal, reload } = loaded;
  if (refusal) return <Failure refusal={refusal} onRetry={reload} />;
  if (state?.state !== 'done' || recording.next !== null) return <Progress state={state} />;

  const { review } = state;
  const ofSeat = review.seats[seat];
  const showDecisionsOf = (seat: Seat) => {
    const numbers = review.seats[seat]?.costly.map(({ number }) => number) ?? [];
    onJump(numbers.includes(position) ? position : (numbers[0] ?? position), seat);
  };
  return (
    <Tabs
      label={t`Parts of the review`}
      names={{ chances: t`Chances`, luck: t`Luck`, decisions: t`Decisions` }}
      current={tab}
      className={styles.tab}
      onChange={(chosen) => {
        onTab(chosen);
        if (chosen === 'decisions') showDecisionsOf(seat);
      }}
    >
      {tab === 'chances' && (
        <ChancesTab
          {...{ review, summary, recording, position }}
          onJump={(to) => onJump(to, null)}
        />
      )}
      {tab === 'luck' && <LuckTab seats={review.seats} />}
      {tab === 'decisions' && ofSeat && (
        <DecisionsTab
          seat={seat}
          review={ofSeat}
          position={position}
          shown={decision}
          onSeat={showDecisionsOf}
          onShow={({ number }) => onJump(number, seat)}
          onTry={onTry}
        />
      )}
    </Tabs>
  );
}
