import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import type { TournamentRoom } from '@/api/protocol';
import { useSession } from '@/game/room/session';
import { tableTitle } from '@/game/room/tableTitle';
import { TournamentButton } from '@/game/room/TournamentButton';
import { useRoomTime } from '@/game/room/useRoomTime';
import { tournamentPath } from '@/game/routes/tournamentPaths';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { NewTabLink } from '@/ui/NewTabLink';
import { dismissToast, showToast } from '@/ui/toasts';
import styles from './tournament.module.css';
import { asTimeLeft, LAST_MINUTES_MS } from './timeLimit';

const TOAST = 'time limit';

function useWarning(isDue: boolean) {
  useEffect(() => {
    if (!isDue) return undefined;
    showToast({
      key: TOAST,
      icon: 'clock',
      title: t`The last minutes`,
      text: t`At the end, the sole leader in points wins.`,
    });
    return () => dismissToast(TOAST);
  }, [isDue]);
}

/** In the header of a tournament's match: the time that it has left, and the way to the standings. */
export function TableButton({ table }: { table: TournamentRoom }) {
  const { room, watching } = useSession();
  const [open, setOpen] = useState(false);
  const now = useRoomTime();
  const leftMs = table.ends_at === null ? Infinity : table.ends_at - now;
  const time = Number.isFinite(leftMs) && asTimeLeft(leftMs);
  const isLate = leftMs <= LAST_MINUTES_MS;
  const title = tableTitle(table);
  useWarning(isLate && !watching);
  return (
    <div className={styles.table}>
      <Button
        size="small"
        tone={isLate ? 'gold' : 'plain'}
        icon="trophy"
        aria-haspopup="dialog"
        aria-label={time ? t`${title}: ${time} left` : title}
        title={title}
        onClick={() => setOpen(true)}
      >
        {time}
      </Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <b dir="auto">{room.settings.name}</b>
          <p>
            {time ? (
              <>
                {t`This table has ${time} left.`}{' '}
                {t`When the time is up the match stops, and whoever leads alone in points gets the win.`}
              </>
            ) : (
              t`This table has no time limit.`
            )}
          </p>
          {watching ? (
            <TournamentButton tone="primary" tournament={table.id.tournament} />
          ) : (
            <NewTabLink href={tournamentPath(table.id.tournament)}>
              {t`The tournament’s standings`}
            </NewTabLink>
          )}
        </Dialog>
      )}
    </div>
  );
}
