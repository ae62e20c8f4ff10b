import { plural, t } from '@lingui/core/macro';
import type { CostlyDecision, Move, Seat, SeatReview } from '@/api/protocol';
import { MarkBadge, type MarkKind } from '@/game/advice/AdviceMark';
import { adviceText } from '@/game/advice/words';
import { useTable } from '@/game/table/table';
import { outOf, turnLabel } from '@/game/words/counts';
import { Button, IconButton } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { asFacts } from '@/ui/language/formats';
import { Note } from '@/ui/Note';
import { SeatChoice } from '../parts/SeatChoice';
import { asChances } from './chances';
import styles from './DecisionsTab.module.css';
import { offerText, reasonText } from './sentences';

interface OptionProps {
  kind: MarkKind;
  label: string;
  moves: Move[];
  chance: string;
}

function Option({ kind, label, moves, chance }: OptionProps) {
  const { board, match, rules, seatedPlayers } = useTable();
  const names = seatedPlayers.map(({ name }) => name);
  return (
    <div className={classes(styles.option, styles[kind])}>
      <dt>
        <MarkBadge kind={kind} /> {label} <span>{t`${chance} to win`}</span>
      </dt>
      <dd>{moves.map((move) => adviceText(move, board, names, { rules, match })).join(' ')}</dd>
    </div>
  );
}

/** The table around it is as it stood before the move. */
function Comparison({ decision }: { decision: CostlyDecision }) {
  const { match, rules, seatedPlayers } = useTable();
  const nameOf = (seat: Seat) => seatedPlayers[seat]?.name ?? '';
  const offer = offerText(decision, match, nameOf);
  const [played, better] = asChances(decision.chance_played, decision.chance_better);
  return (
    <>
      {offer && <p>{offer}</p>}
      <dl className={styles.options}>
        <Option kind="played" label={t`Played`} moves={[decision.played]} chance={played} />
        <Option kind="advised" label={t`Better`} moves={decision.better} chance={better} />
      </dl>
      <p>
        <b>{reasonText(decision.reason, rules, nameOf)}</b>
      </p>
    </>
  );
}

function noneText(name: string, decisions: number): string {
  return plural(decisions, {
    0: `${name} had no decision to make.`,
    one: `${name} made # decision, and it was not costly.`,
    other: `${name} made # decisions, and none was costly.`,
  });
}

interface DecisionsTabProps {
  seat: Seat;
  review: SeatReview;
  position: number;
  /** The one on the board, if the replay stands at one. */
  shown: CostlyDecision | undefined;
  onSeat: (seat: Seat) => void;
  onShow: (decision: CostlyDecision) => void;
  onTry: () => void;
}

export function DecisionsTab(props: DecisionsTabProps) {
  const { seat, review, position, shown, onSeat, onShow, onTry } = props;
  const { costly, decisions } = review;
  const name = useTable().seatedPlayers[seat]?.name ?? '';
  const previous = costly.findLast(({ number }) => number < position);
  const next = costly.find((each) => each !== shown && each.number >= position);
  const count = costly.length;
  // A disabled button would drop the focus at the last decision.
  const stepper = (icon: 'arrowLeft' | 'arrowRight', label: string, to?: CostlyDecision) => (
    <IconButton
      icon={icon}
      tone="plain"
      label={label}
      aria-disabled={!to}
      data-repeatable
      onClick={() => to && onShow(to)}
    />
  );

  return (
    <>
      <SeatChoice
        label={t`Whose decisions`}
        labelOf={(name) => t`${name}’s decisions`}
        value={seat}
        className={styles.seats}
        onChange={onSeat}
      />
      {count === 0 ? (
        <p role="status" className={styles.none}>
          {noneText(name, decisions)}
        </p>
      ) : (
        <>
          <div className={styles.stepper}>
            {stepper('arrowLeft', t`Previous costly decision`, previous)}
            <h3 aria-live="polite">
              {t`${name}’s costly decisions`}{' '}
              <small>
                {shown
                  ? asFacts([outOf(costly.indexOf(shown) + 1, count), turnLabel(shown.turn)])
                  : plural(count, { other: '# in all' })}
              </small>
            </h3>
            {stepper('arrowRight', t`Next costly decision`, next)}
          </div>
          <div aria-live="polite" className={styles.comparison}>
            {shown ? (
              <Comparison decision={shown} />
            ) : (
              <p>{t`The replay has moved on. The arrows above lead back to a decision.`}</p>
            )}
          </div>
          {shown && (
            <Button tone="primary" icon="bot" aria-haspopup="dialog" onClick={onTry}>
              {t`Try it against bots`}
            </Button>
          )}
        </>
      )}
      <Note>
        {t`A decision is judged only by what its player could see. The chances are a bot’s estimate.`}
      </Note>
    </>
  );
}
