import { useState, type ComponentProps } from 'react';
import { api } from '@/api/account/api';
import { useAccount } from '@/api/account/session';
import type { Subject } from '@/api/protocol';
import { useAction } from '@/api/requests/useAction';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Problem, TextArea } from '@/ui/fields';
import { Form } from '@/ui/Form';

export function ReportDialog({ subject, onClose }: { subject: Subject; onClose: () => void }) {
  const [reason, setReason] = useState('');
  const { run, pending, done, problem, problemAt } = useAction('reason');
  return (
    <Dialog title={`Report this ${subject.type}`} onClose={onClose}>
      {done ? (
        <>
          <p role="status">Thank you. An operator of this server will look at it.</p>
          <Button tone="primary" autoFocus onClick={onClose}>
            Done
          </Button>
        </>
      ) : (
        <Form onSubmit={() => run(() => api('POST', '/reports', { subject, reason }))}>
          <TextArea
            label="What is wrong?"
            data-autofocus
            hint="Only this server’s operators see a report, and who sent it."
            value={reason}
            problem={problemAt('reason')}
            onChange={setReason}
          />
          <Problem>{problem}</Problem>
          <Button type="submit" tone="primary" disabled={pending || !reason.trim()}>
            Send the report
          </Button>
        </Form>
      )}
    </Dialog>
  );
}

/** A guest, who cannot report, sees nothing of it. */
export function ReportButton({
  subject,
  children = 'Report',
  ...button
}: { subject: Subject } & ComponentProps<typeof Button>) {
  const [open, setOpen] = useState(false);
  if (!useAccount()) return null;
  return (
    <>
      <Button tone="quiet" icon="flag" onClick={() => setOpen(true)} {...button}>
        {children}
      </Button>
      {open && <ReportDialog subject={subject} onClose={() => setOpen(false)} />}
    </>
  );
}
