import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { TableView, TournamentView } from '@/api/protocol';
import { useAction } from '@/game/requests/useAction';
import { tableName } from '@/game/tournaments/words';
import { Button, IconButton } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { asFacts } from '@/ui/language/formats';
import { Note, Notice } from '@/ui/Note';
import { Problem } from '@/ui/Problem';
import { nameOfRound } from '../live/facts';
import { organise } from './organise';
import styles from './organiser.module.css';
import { draftOf, scoresOf, type ResultDraft } from './resultDraft';

interface ResultDialogProps {
  view: TournamentView;
  table: TableView;
  onClose: () => void;
}

/** Enters or corrects a table's result. Numbers, the Tab key and Enter are all that it usually takes. */
export function ResultDialog({ view, table, onClose }: ResultDialogProps) {
  const [draft, setDraft] = useState(() => draftOf(table));
  const [note, setNote] = useState('');
  const { run, pending, problem } = useAction();
  const scores = scoresOf(draft);
  const isShownAsCorrection = table.finished || !view.settings.real_boards;

  const change = (index: number, to: Partial<ResultDraft['players'][number]>) =>
    setDraft({
      ...draft,
      players: draft.players.map((each, at) => (at === index ? { ...each, ...to } : each)),
    });
  const save = async () => {
    const { round, number } = table;
    await organise(view.id, {
      type: 'set_result',
      round,
      table: number,
      scores,
      note: note.trim(),
    });
    onClose();
  };

  return (
    <Dialog
      title={asFacts([nameOfRound(view, table.round), tableName(table.number)])}
      onClose={onClose}
    >
      <Form onSubmit={() => run(save)}>
        {table.room && <Notice>{t`Its match is in play, and ends when you save.`}</Notice>}
        <div className={styles.result}>
          <div aria-hidden className={styles.captions}>
            <span>{t`Points`}</span>
            <span>{t`Winner`}</span>
            <span>{t`Absent`}</span>
          </div>
          {/* The fields come first, so that the Tab key goes from one to the next. */}
          {table.players.map(({ entrant, name }, index) => (
            <div key={entrant} className={styles.points} style={{ gridRow: index + 2 }}>
              <bdi aria-hidden>{name}</bdi>
              <TextField
                data-autofocus
                hideLabel
                label={t`Points of ${name}`}
                inputMode="numeric"
                maxLength={2}
                required={!scores[index]?.absent}
                value={draft.players[index]?.points}
                onFocus={(event) => event.target.select()}
                onChange={(typed) =>
                  change(index, { points: typed.normalize('NFKC').replace(/\D/g, '') })
                }
              />
            </div>
          ))}
          {table.players.map(({ entrant, name }, index) => {
            const { won, absent } = scores[index] ?? {};
            return (
              <div key={entrant} className={styles.marks} style={{ gridRow: index + 2 }}>
                <IconButton
                  icon="crown"
                  tone={won ? 'gold' : 'plain'}
                  label={t`${name} won`}
                  aria-pressed={won}
                  disabled={absent}
                  onClick={() => setDraft({ ...draft, winner: won ? null : index })}
                />
                <IconButton
                  icon="close"
                  tone={absent ? 'primary' : 'plain'}
                  label={t`${name} was absent`}
                  aria-pressed={absent}
                  onClick={() => change(index, { absent: !absent })}
                />
              </div>
            );
          })}
        </div>
        {!scores.some(({ won }) => won) && <Note>{t`Nobody is marked as the winner.`}</Note>}
        {isShownAsCorrection && (
          <TextField
            label={t`Reason`}
            hint={t`Everybody sees it, with the result as it was before.`}
            value={note}
            onChange={setNote}
          />
        )}
        <Problem>{problem}</Problem>
        <Button type="submit" tone="primary" disabled={pending}>{t`Save the result`}</Button>
      </Form>
    </Dialog>
  );
}
