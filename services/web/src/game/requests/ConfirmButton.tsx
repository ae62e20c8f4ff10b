import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import styles from '@/ui/Dialog.module.css';
import type { IconName } from '@/ui/icons';
import { Problem } from '@/ui/Problem';
import { useAction } from './useAction';

interface Confirmation {
  /** Of the button that does it. */
  label: string;
  question: string;
  tone?: 'danger' | 'primary';
  act: () => Promise<unknown>;
  /** What will follow. */
  children: ReactNode;
}

/** Asks before a request that is hard to undo, and stays open if the server refuses it. */
export function ConfirmActionDialog({
  label,
  question,
  tone = 'danger',
  act,
  children,
  onClose,
}: Confirmation & { onClose: () => void }) {
  const { run, pending, problem } = useAction();
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{children}</p>
      <Problem>{problem}</Problem>
      <div className={styles.buttons}>
        <Button onClick={onClose}>{t`Cancel`}</Button>
        <Button tone={tone} disabled={pending} onClick={() => run(() => act().then(onClose))}>
          {label}
        </Button>
      </div>
    </Dialog>
  );
}

export function ConfirmButton({
  icon,
  disabled,
  ...confirmation
}: Confirmation & { icon?: IconName; disabled?: boolean }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon={icon} disabled={disabled} onClick={() => setAsking(true)}>
        {confirmation.label}
      </Button>
      {asking && <ConfirmActionDialog {...confirmation} onClose={() => setAsking(false)} />}
    </>
  );
}
