import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Named } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { useAction } from '@/game/requests/useAction';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Problem } from '@/ui/Problem';
import { createLeague, renameLeague } from './requests';

interface LeagueDialogProps {
  club: number;
  /** The one to rename. Without it, a new one is begun. */
  league?: Named;
  onClose: () => void;
}

export function LeagueDialog({ club, league, onClose }: LeagueDialogProps) {
  const [name, setName] = useState(league?.name ?? '');
  const { run, pending, problem, problemAt } = useAction('name');
  const save = () =>
    (league ? renameLeague(league.id, name) : createLeague(club, name)).then(onClose);
  return (
    <Dialog title={league ? t`Rename the league` : t`Create a league`} onClose={onClose}>
      <Form onSubmit={() => run(save)}>
        <TextField
          data-autofocus
          label={t`League name`}
          placeholder={t`Winter league`}
          maxLength={useLimits()?.tournaments?.name_chars}
          problem={problemAt('name')}
          value={name}
          onChange={setName}
        />
        <Problem>{problem}</Problem>
        <Button type="submit" tone="primary" disabled={pending || !name.trim()}>
          {league ? t`Rename` : t`Create the league`}
        </Button>
      </Form>
    </Dialog>
  );
}
