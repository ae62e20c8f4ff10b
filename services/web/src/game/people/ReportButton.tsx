import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { request } from '@/api/account/request';
import type { Subject } from '@/api/protocol';
import { usePlaces } from '@/api/storage/places';
import { useHasAccounts } from '@/game/account/useHasAccounts';
import { useAction } from '@/game/requests/useAction';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { TextArea } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Notice } from '@/ui/Note';
import { Problem } from '@/ui/Problem';
import styles from './ReportButton.module.css';

const TITLES: Record<Subject['type'], MessageDescriptor> = {
  user: msg`Report this person`,
  map: msg`Report this map`,
  deck: msg`Report this deck`,
  room: msg`Report this room`,
  message: msg`Report this message`,
  player: msg`Report this player`,
  chat_line: msg`Report this message`,
  gallery_line: msg`Report this message`,
};

const isLine = ({ type }: Subject) => type === 'chat_line' || type === 'gallery_line';

function whatIsSent(subject: Subject): string {
  if (isLine(subject))
    return t`This site’s moderators get this message and those around it, and see who reported it.`;
  return 'room' in subject
    ? t`This site’s moderators get the room’s latest chat too, and see who sent the report.`
    : t`Only this site’s moderators see a report, and who sent it.`;
}

interface ReportDialogProps {
  subject: Subject;
  onClose: () => void;
  /** What is reported, where the page behind does not make that plain. */
  children?: ReactNode;
}

export function ReportDialog({ subject, onClose, children }: ReportDialogProps) {
  const [reason, setReason] = useState('');
  const { run, pending, done, problem, problemAt } = useAction('reason');
  const place = usePlaces().find(({ code }) => 'room' in subject && code === subject.room)?.token;
  const send = () => request('post', '/reports', { body: { subject, reason, place } });
  return (
    <Dialog title={t(TITLES[subject.type])} onClose={onClose}>
      {done ? (
        <>
          <p role="status">{t`Thank you. A moderator will look at it.`}</p>
          <Button tone="primary" autoFocus onClick={onClose}>
            {t`Done`}
          </Button>
        </>
      ) : (
        <Form onSubmit={() => run(send)}>
          {children && <Notice className={styles.reported}>{children}</Notice>}
          <TextArea
            label={t`What is wrong?`}
            placeholder={isLine(subject) ? t`You can leave this empty` : undefined}
            data-autofocus
            hint={whatIsSent(subject)}
            value={reason}
            problem={problemAt('reason')}
            onChange={setReason}
          />
          <Problem>{problem}</Problem>
          <Button
            type="submit"
            tone="primary"
            disabled={pending || !(isLine(subject) || reason.trim())}
          >
            {t`Send the report`}
          </Button>
        </Form>
      )}
    </Dialog>
  );
}

export function ReportButton({
  subject,
  children = t`Report`,
  ...button
}: { subject: Subject } & ComponentProps<typeof Button>) {
  const [open, setOpen] = useState(false);
  if (!useHasAccounts()) return null;
  return (
    <>
      <Button tone="quiet" icon="flag" onClick={() => setOpen(true)} {...button}>
        {children}
      </Button>
      {open && <ReportDialog subject={subject} onClose={() => setOpen(false)} />}
    </>
  );
}
