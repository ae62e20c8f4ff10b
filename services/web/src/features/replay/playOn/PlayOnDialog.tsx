import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { BotLevel, MatchId, Seat } from '@/api/protocol';
import { BotLevelField } from '@/game/entry/BotLevelField';
import { useAction } from '@/game/requests/useAction';
import { roomPath } from '@/game/routes/routes';
import { useSignInFirst } from '@/game/site/useSignInFirst';
import { SeatName } from '@/game/table/SeatName';
import { useTable } from '@/game/table/table';
import { pointCount, turnLabel } from '@/game/words/counts';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Form } from '@/ui/Form';
import { navigate } from '@/ui/history';
import { asFacts } from '@/ui/language/formats';
import { Note } from '@/ui/Note';
import { Problem } from '@/ui/Problem';
import { playOn } from './playOn';
import styles from './PlayOnDialog.module.css';

interface PlayOnDialogProps {
  id: MatchId;
  /** That of the table around it. */
  position: number;
  /** The seat to offer first, unless it has forfeited. */
  seat: Seat;
  onClose: () => void;
}

export function PlayOnDialog({ id, position, seat: offered, onClose }: PlayOnDialogProps) {
  const { match, seatedPlayers } = useTable();
  const isOpen = (seat: Seat) => !seatedPlayers[seat]?.standing.forfeited;
  const [seat, setSeat] = useState(isOpen(offered) ? offered : match.active);
  const [level, setLevel] = useState<BotLevel>('strong');
  const { run, pending, problem } = useAction();
  const { mustSignIn, goToSignIn } = useSignInFirst();
  const start = () =>
    run(async () => {
      const askedAt = location.pathname;
      const code = await playOn(id, { moves: position, seat, level });
      if (location.pathname === askedAt) navigate(roomPath(code));
    });

  const title = t`Play on from here`;
  if (match.outcome) {
    return (
      <Dialog title={title} onClose={onClose}>
        <p>{t`The match is over at that move. Step back to play on.`}</p>
      </Dialog>
    );
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={mustSignIn ? () => goToSignIn() : start}>
        <p>
          <b>{asFacts([turnLabel(match.turn), t`Move ${position}`])}</b>
          <br />
          {t`You take a seat as it stood, and bots take the others.`}
        </p>
        <div role="group" aria-label={t`Your seat`} className={styles.seats}>
          {seatedPlayers.map(({ seat: each, standing }) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === seat}
              disabled={!isOpen(each)}
              onClick={() => setSeat(each)}
            >
              <SeatName seat={each} />{' '}
              <small>
                {isOpen(each)
                  ? asFacts([pointCount(standing.points), each === match.active && t`To move`])
                  : t`Forfeited`}
              </small>
            </button>
          ))}
        </div>
        <BotLevelField value={level} onChange={setLevel} />
        <Note>{t`The dice and the draws are new from here. It is a new match, private and unrated.`}</Note>
        <Problem>{problem}</Problem>
        <Button type="submit" tone="primary" size="large" disabled={pending}>
          {t`Start match`}
        </Button>
      </Form>
    </Dialog>
  );
}
