import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Button } from '@/ui/Button';
import { Confirm } from '@/ui/Dialog';
import { navigate } from '@/ui/history';
import { useSession } from './session';

export function LeaveButton() {
  const { match, rules, watching, send } = useSession();
  const [asking, setAsking] = useState(false);
  const forfeits = match?.legal.anytime.some(({ type }) => type === 'forfeit');
  const leave = () => (watching ? navigate('/') : void send({ type: 'leave' }));
  const leavesTeam = !watching && rules.teams !== undefined && match?.outcome === null;
  const press = forfeits || leavesTeam ? () => setAsking(true) : leave;
  return (
    <>
      <Button tone="quiet" icon="leave" title={t`Leave`} onClick={press}>
        {t`Leave`}
      </Button>
      {asking && (
        <Confirm
          title={t`Leave the match?`}
          action={leavesTeam ? t`Leave my seat to a bot` : t`Forfeit and leave`}
          onConfirm={leave}
          onClose={() => setAsking(false)}
        >
          {leavesTeam
            ? t`A bot plays on for your team, and you cannot come back to the match.`
            : t`Leaving forfeits the match, and you cannot come back to it.`}
        </Confirm>
      )}
    </>
  );
}
