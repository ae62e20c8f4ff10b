import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Named } from '@/api/protocol';
import { ConfirmActionDialog } from '@/game/requests/ConfirmButton';
import { clubPath } from '@/game/routes/clubPaths';
import { navigate } from '@/ui/history';
import { Menu } from '@/ui/Menu';
import { LeagueDialog } from './LeagueDialog';
import { deleteLeague } from './requests';

/** What an organiser can do about a league. */
export function LeagueMenu({ club, league }: { club: number; league: Named }) {
  const [asked, setAsked] = useState<'rename' | 'delete' | null>(null);
  const close = () => setAsked(null);
  return (
    <>
      <Menu
        label={t`More about the league`}
        items={[
          { label: t`Rename the league`, icon: 'pencil', run: () => setAsked('rename') },
          { label: t`Delete the league`, icon: 'trash', run: () => setAsked('delete') },
        ]}
      />
      {asked === 'rename' && <LeagueDialog club={club} league={league} onClose={close} />}
      {asked === 'delete' && (
        <ConfirmActionDialog
          label={t`Delete the league`}
          question={t`Delete this league?`}
          act={() =>
            deleteLeague(league.id).then(() => navigate(clubPath(club), { replace: true }))
          }
          onClose={close}
        >
          {t`Its league table goes with it. Its tournaments stay with the club.`}
        </ConfirmActionDialog>
      )}
    </>
  );
}
