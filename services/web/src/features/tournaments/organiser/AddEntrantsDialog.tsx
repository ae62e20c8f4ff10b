import { t } from '@lingui/core/macro';
import { useState, type ClipboardEvent } from 'react';
import type { Named, TournamentView, UserId } from '@/api/protocol';
import { useList } from '@/api/requests/useList';
import { UserRow } from '@/game/people/UserRow';
import { ActionButton } from '@/game/requests/ActionButton';
import { PagedList } from '@/game/requests/PagedList';
import { useAction } from '@/game/requests/useAction';
import { entrantCount } from '@/game/tournaments/words';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Note } from '@/ui/Note';
import { Problem } from '@/ui/Problem';
import { Tag } from '@/ui/Tag';
import { STANDINGS_ROUTE } from '../live/useLivePage';
import { organise } from './organise';

const SEPARATOR = ', ';
const MEMBERS_PAGE_SIZE = 50;

const namesIn = (text: string) =>
  text
    .split(/[,，、،\t\r\n]/)
    .map((name) => name.trim())
    .filter(Boolean);

function ByName({ id }: { id: number }) {
  const [text, setText] = useState('');
  const { run, pending, problem } = useAction();
  // The field is emptied at once, for the next name. What is refused comes back to it.
  const addAll = async () => {
    const names = namesIn(text);
    setText('');
    for (const [index, name] of names.entries())
      await organise(id, { type: 'add', name }).catch((error: unknown) => {
        setText((typed) => [...names.slice(index), ...namesIn(typed)].join(SEPARATOR));
        throw error;
      });
  };
  // A field of one line would run the lines of a pasted list together.
  const paste = (event: ClipboardEvent) => {
    const pasted = namesIn(event.clipboardData.getData('text'));
    if (pasted.length < 2) return;
    event.preventDefault();
    setText([...namesIn(text), ...pasted].join(SEPARATOR));
  };
  return (
    <>
      <Form inline onSubmit={() => run(addAll)}>
        <TextField
          data-autofocus
          label={t`A name, or several with commas`}
          value={text}
          onChange={setText}
          onPaste={paste}
        />
        <Button type="submit" tone="primary" aria-busy={pending}>{t`Add`}</Button>
      </Form>
      <Problem>{problem}</Problem>
    </>
  );
}

function FromClub({ view, club }: { view: TournamentView; club: Named }) {
  const { id, settings } = view;
  const members = useList(
    '/clubs/{id}/members',
    { path: { id: club.id } },
    { pageSize: MEMBERS_PAGE_SIZE },
  );
  const entrants = useList(STANDINGS_ROUTE, { path: { id } }, { pageSize: settings.entrants_max });
  const hasEntered = (user: UserId) => entrants.items?.some((each) => each.user === user);
  return (
    <PagedList list={members} label={t`Members of the club`} empty={null}>
      {({ user }) => (
        <UserRow key={user.id} user={user}>
          {hasEntered(user.id) ? (
            <Tag tone="good">{t`Entered`}</Tag>
          ) : (
            <ActionButton
              icon="plus"
              aria-label={t`Add ${{ name: user.name }}`}
              act={() => organise(id, { type: 'add', user: user.id })}
            >
              {t`Add`}
            </ActionButton>
          )}
        </UserRow>
      )}
    </PagedList>
  );
}

/** For real boards, where not everybody has a phone out. It stays open, for one after another. */
export function AddEntrantsDialog({
  view,
  onClose,
}: {
  view: TournamentView;
  onClose: () => void;
}) {
  return (
    <Dialog title={t`Add entrants`} onClose={onClose}>
      <ByName id={view.id} />
      <Note role="status">{entrantCount(view.entrant_count)}</Note>
      {view.club && <FromClub view={view} club={view.club} />}
    </Dialog>
  );
}
