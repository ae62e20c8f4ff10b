import type { Move, SeenStep } from '@/api/protocol';
import { isSameMove, moveInWords } from '@/game/advice/words';
import { SeatName } from '@/game/table/SeatName';
import { useTable } from '@/game/table/table';
import { Button } from '@/ui/Button';
import { Switch } from '@/ui/fields';
import { Icon } from '@/ui/Picture';
import styles from './Replay.module.css';
import type { useAdvice } from './useAdvice';

interface AdviceTextProps {
  /** The move that was made from the position in view. */
  next: SeenStep | undefined;
  advice: ReturnType<typeof useAdvice>;
}

function AdviceText({ next, advice: { value, refusal, reload } }: AdviceTextProps) {
  const { board, match, seatedPlayers } = useTable();
  const names = seatedPlayers.map(({ name }) => name);
  const inWords = (move: Move) => `${moveInWords(move, board, names)}.`;
  if (match.outcome) return <p>The match is over. Step back to ask about a move.</p>;
  if (refusal?.code === 'nothing_to_advise' && next) {
    return (
      <p>
        The next move is by <SeatName seat={next.seat} />, out of turn. The bot would just wait.
      </p>
    );
  }
  if (refusal) {
    return (
      <>
        <p>{refusal.message}</p>
        {refusal.retryable && <Button onClick={reload}>Ask again</Button>}
      </>
    );
  }
  if (!value || !next) return <p>Thinking…</p>;
  return (
    <>
      <p className={styles.advised}>
        <Icon name="lightbulb" />
        <b>{inWords(value.move)}</b>
      </p>
      <p>
        <SeatName seat={next.seat} />{' '}
        {isSameMove(value.move, next.move)
          ? 'chose the same.'
          : `chose otherwise: ${inWords(next.move)}`}
      </p>
    </>
  );
}

export function AdvicePanel({
  on,
  onChange,
  ...opinion
}: AdviceTextProps & { on: boolean; onChange: (on: boolean) => void }) {
  return (
    <section aria-label="Advice" className={styles.advice}>
      <Switch
        label="What would the bot do?"
        hint="For the next move, knowing only what that seat knew."
        value={on}
        onChange={onChange}
      />
      <div aria-live="polite" className={styles.opinion}>
        {on && <AdviceText {...opinion} />}
      </div>
    </section>
  );
}
