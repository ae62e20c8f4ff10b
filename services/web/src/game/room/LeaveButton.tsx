import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { tournamentPath } from '@/game/routes/tournamentPaths';
import { Button } from '@/ui/Button';
import { navigate } from '@/ui/history';
import { LeaveDialog } from './LeaveDialog';
import { useSession } from './session';

export function LeaveButton() {
  const { room, match, rules, watching, send } = useSession();
  const [asking, setAsking] = useState(false);
  const { tournament } = room;
  const forfeits = match?.legal.anytime.some(({ type }) => type === 'forfeit');
  const isNeeded = room.stage !== 'post_game' && (tournament ?? (match && rules.teams));
  const press = () => {
    if (!watching && (forfeits || isNeeded)) setAsking(true);
    else if (tournament) navigate(tournamentPath(tournament.id.tournament));
    else if (watching) navigate('/');
    else void send({ type: 'leave' });
  };
  return (
    <>
      <Button tone="quiet" icon="leave" title={t`Leave`} onClick={press}>
        {t`Leave`}
      </Button>
      {asking && <LeaveDialog onClose={() => setAsking(false)} />}
    </>
  );
}
