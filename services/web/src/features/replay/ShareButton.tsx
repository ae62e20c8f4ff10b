import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { MatchId } from '@/api/protocol';
import { useAction } from '@/game/requests/useAction';
import { Button } from '@/ui/Button';
import { CopyLink } from '@/ui/CopyLink';
import { Dialog } from '@/ui/Dialog';
import { Problem, Switch } from '@/ui/fields';
import { asPlayerOf } from './parts/asPlayerOf';

interface ShareButtonProps {
  match: MatchId;
  /** Of the move in view. */
  address: string;
  shared: boolean;
  onChange: (shared: boolean) => void;
}

/** For a player of a private room's match: its link, and who can open that. */
export function ShareButton({ match, address, shared, onChange }: ShareButtonProps) {
  const [open, setOpen] = useState(false);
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
      <Button icon={shared ? 'link' : 'lock'} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t`Share`}
      </Button>
      {open && (
        <Dialog title={t`Share this match`} onClose={() => setOpen(false)}>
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
          <CopyLink
            path={address}
            label={t`Link to this move`}
            tone={shared ? 'primary' : 'plain'}
          />
        </Dialog>
      )}
    </>
  );
}
