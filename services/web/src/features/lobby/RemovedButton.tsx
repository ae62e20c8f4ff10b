import { plural, t } from '@lingui/core/macro';
import { useState } from 'react';
import { useSession } from '@/game/room/session';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Hint } from '@/ui/Hint';
import styles from './Seats.module.css';

/** For the host: those whom they have removed, and the way to let each back in. */
export function RemovedButton() {
  const { room, send } = useSession();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {plural({ count: room.removed.length }, { other: '# removed' })}
      </Button>
      {open && (
        <Dialog title={t`Removed players`} onClose={() => setOpen(false)}>
          <Hint>{t`They cannot join this room until you let them back in.`}</Hint>
          <ul className={styles.seats}>
            {room.removed.map(({ id, name }) => (
              <li key={id} className={styles.seat}>
                <div className={styles.who}>
                  <b dir="auto">{name}</b>
                </div>
                <Button
                  size="small"
                  aria-label={t`Let back in: ${name}`}
                  onClick={() => void send({ type: 'readmit', player: id })}
                >
                  {t`Let back in`}
                </Button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
