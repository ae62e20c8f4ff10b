import { plural, t } from '@lingui/core/macro';
import { useState } from 'react';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Note } from '@/ui/Note';
import styles from './Chat.module.css';
import { unmute, type Mute } from './mutes';

export function MutedButton({ mutes }: { mutes: Mute[] }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        size="small"
        tone="quiet"
        icon="mute"
        className={styles.mutedButton}
        onClick={() => setOpen(true)}
      >
        {plural({ count: mutes.length }, { other: '# hidden' })}
      </Button>
      {open && (
        <Dialog title={t`Hidden in this room`} onClose={() => setOpen(false)}>
          <Note>{t`Their messages are hidden from you. They are not told.`}</Note>
          <ul className={styles.mutes}>
            {mutes.map((each) => (
              <li key={each.speaker}>
                <bdi>{each.name}</bdi>
                <Button
                  aria-label={t`Show messages from ${{ name: each.name }}`}
                  onClick={() => unmute(each)}
                >
                  {t`Show messages`}
                </Button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
