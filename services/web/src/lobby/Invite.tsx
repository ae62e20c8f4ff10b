import { useEffect, useState } from 'react';
import { roomPath } from '../app/navigation';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { TextField } from '../ui/fields';
import styles from './Invite.module.css';

const COPIED_SHOWN_MS = 2_500;

export function Invite({ code }: { code: string }) {
  const [outcome, setOutcome] = useState<'copied' | 'failed' | null>(null);
  const link = location.origin + roomPath(code);

  useEffect(() => {
    if (outcome !== 'copied') return undefined;
    const timer = setTimeout(() => setOutcome(null), COPIED_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('copied');
    } catch {
      // Browsers keep the clipboard from a page served over plain HTTP.
      setOutcome('failed');
    }
  };

  return (
    <div className={styles.invite}>
      <output aria-label="Room code" className={styles.code}>
        {code}
      </output>
      <Button
        tone="primary"
        icon={outcome === 'copied' ? 'check' : 'link'}
        className={styles.copy}
        onClick={() => void copy()}
      >
        {outcome === 'copied' ? 'Link copied' : 'Copy invite link'}
      </Button>
      {outcome === 'failed' && (
        <Dialog title="Invite somebody" onClose={() => setOutcome(null)}>
          <TextField
            label="Copy this link"
            readOnly
            value={link}
            onChange={() => undefined}
            onFocus={(event) => event.target.select()}
          />
        </Dialog>
      )}
    </div>
  );
}
