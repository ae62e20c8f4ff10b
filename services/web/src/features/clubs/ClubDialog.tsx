import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Club } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { useAction } from '@/game/requests/useAction';
import { clubPath } from '@/game/routes/clubPaths';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { TextArea, TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { navigate } from '@/ui/history';
import { Problem } from '@/ui/Problem';
import { createClub, editClub } from './requests';

/** Changes a club's name and description. Without a club, it makes one and goes there. */
export function ClubDialog({ club, onClose }: { club?: Club; onClose: () => void }) {
  const [name, setName] = useState(club?.name ?? '');
  const [description, setDescription] = useState(club?.description ?? '');
  const { run, pending, problem, problemAt } = useAction('name', 'description');
  const limits = useLimits()?.tournaments;
  const save = () =>
    club
      ? editClub(club.id, { name, description }).then(onClose)
      : createClub({ name, description }).then(({ id }) => navigate(clubPath(id)));
  return (
    <Dialog title={club ? t`Edit the club` : t`Create a club`} onClose={onClose}>
      <Form onSubmit={() => run(save)}>
        <TextField
          data-autofocus
          label={t`Club name`}
          maxLength={limits?.name_chars}
          problem={problemAt('name')}
          value={name}
          onChange={setName}
        />
        <TextArea
          label={t`Description`}
          hint={t`Anybody who opens the club’s page can read this.`}
          placeholder={t`Who you are, and when you play`}
          rows={4}
          maxLength={limits?.text_bytes}
          problem={problemAt('description')}
          value={description}
          onChange={setDescription}
        />
        <Problem>{problem}</Problem>
        <Button type="submit" tone="primary" disabled={pending || !name.trim()}>
          {club ? t`Save` : t`Create the club`}
        </Button>
      </Form>
    </Dialog>
  );
}
