import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { Move, SeenStep } from '@/api/protocol';
import { adviceText, isSameMove } from '@/game/advice/words';
import { refusalText } from '@/game/refusals/refusalText';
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
  const { board, match, rules, seatedPlayers } = useTable();
  const names = seatedPlayers.map(({ name }) => name);
  const inWords = (move: Move) => adviceText(move, board, names, { rules, match });
  const who = next && <SeatName seat={next.seat} />;
  if (match.outcome) return <p>{t`The match is over. Step back to ask about a move.`}</p>;
  if (refusal?.code === 'nothing_to_advise' && next) {
    return (
      <p>
        <Trans>The next move is by {who}, out of turn. The bot would just wait.</Trans>
      </p>
    );
  }
  if (refusal) {
    return (
      <>
        <p>{refusalText(refusal)}</p>
        {refusal.retryable && <Button onClick={reload}>{t`Ask again`}</Button>}
      </>
    );
  }
  if (!value || !next) return <p>{t`Thinking…`}</p>;
  return (
    <>
      <p className={styles.advised}>
        <Icon name="lightbulb" />
        <b>{inWords(value.move)}</b>
      </p>
      <p>
        {isSameMove(value.move, next.move) ? (
          <Trans>{who} chose the same.</Trans>
        ) : (
          <Trans>
            {who} chose otherwise: {ph({ move: inWords(next.move) })}
          </Trans>
        )}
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
    <section aria-label={t`Hint`} className={styles.advice}>
      <Switch
        label={t`What would a bot do?`}
        hint={t`For the next move, knowing only what that seat knew.`}
        value={on}
        onChange={onChange}
      />
      <div aria-live="polite" className={styles.opinion}>
        {on && <AdviceText {...opinion} />}
      </div>
    </section>
  );
}
