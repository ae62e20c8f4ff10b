import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { request } from '@/api/account/request';
import { currentAccount } from '@/api/account/session';
import { signOut } from '@/api/account/signOut';
import { deckDrafts, mapDrafts } from '@/api/storage/drafts';
import { useAction } from '@/game/requests/useAction';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { download } from '@/ui/download';
import { Form } from '@/ui/Form';
import { Note } from '@/ui/Note';
import { Panel } from '@/ui/Panel';
import { Problem } from '@/ui/Problem';
import { showToast } from '@/ui/toasts';
import { OwnerCheck } from './OwnerCheck';
import styles from './settings.module.css';
import { useOwnerAction } from './useOwnerAction';
import { wholeExport } from './wholeExport';

async function downloadData() {
  const whole = await wholeExport((offset) =>
    request('get', '/me/export', { params: { query: { offset } } }),
  );
  const file = new Blob([JSON.stringify(whole, null, 2)], { type: 'application/json' });
  download(file, 'hexmoot-account.json');
}

function DeleteDialog({ onClose }: { onClose: () => void }) {
  const action = useOwnerAction('password');
  const remove = async (password: string) => {
    const me = currentAccount()?.user.id;
    await request('delete', '/me', { body: { password } });
    mapDrafts.forget(({ owner }) => owner === me);
    deckDrafts.forget(({ owner }) => owner === me);
    signOut();
    showToast({
      key: 'signed out',
      icon: 'check',
      title: t`Your account is deleted`,
      text: t`You can still play as a guest.`,
    });
  };
  return (
    <Dialog title={t`Delete your account?`} onClose={onClose}>
      <p>
        {t`Your rating, friends, messages, maps, decks, votes and club memberships go with it, and your matches lose your name. This cannot be undone.`}
      </p>
      <Form onSubmit={() => action.run(remove)}>
        <OwnerCheck action={action} />
        <Button type="submit" tone="danger" disabled={!action.canRun}>
          {t`Delete it for good`}
        </Button>
      </Form>
    </Dialog>
  );
}

export function OwnData() {
  const { run, pending, problem } = useAction();
  const [deleting, setDeleting] = useState(false);
  return (
    <Panel title={t`Your data`}>
      <Note>
        {t`Take a copy of all that is stored of you, as one JSON file, or have it deleted.`}
      </Note>
      <div className={styles.row}>
        <Button icon="download" disabled={pending} onClick={() => run(downloadData)}>
          {t`Download my data`}
        </Button>
        <Button tone="quiet" icon="trash" onClick={() => setDeleting(true)}>
          {t`Delete my account`}
        </Button>
      </div>
      <Problem>{problem}</Problem>
      {deleting && <DeleteDialog onClose={() => setDeleting(false)} />}
    </Panel>
  );
}
