import { t } from '@lingui/core/macro';
import type { MatchId } from '@/api/protocol';
import { useAction } from '@/game/requests/useAction';
import { Switch } from '@/ui/fields';
import { Problem } from '@/ui/Problem';
import { asPlayerOf } from './parts/asPlayerOf';

interface ReplayAccessProps {
  match: MatchId;
  shared: boolean;
  onChange: (shared: boolean) => void;
}

/** For a player of a private room's match: who can open its link. */
export function ReplayAccess({ match, shared, onChange }: ReplayAccessProps) {
  const { run, pending, problem } = useAction();
  const share = async (wanted: boolean) => {
    const params = { path: { id: match } };
    await asPlayerOf(match, (by) =>
      by(wanted ? 'put' : 'delete', '/matches/{id}/shared', { params }),
    );

    onChange(wanted);
  };
  return (
    <>
      <Switch
        label={t`Anybody with the link can watch`}
        hint={
          shared
            ? t`They see every name, move and hand. Any of its players can turn this off.`
            : t`It was played in a private room, so for now the link opens only for its players.`
        }
        value={shared}
        onChange={(wanted) => !pending && run(() => share(wanted))}
      />
      <Problem>{problem}</Problem>
    </>
  );
}
