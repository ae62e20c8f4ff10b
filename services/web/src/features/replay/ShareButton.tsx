import { useState } from 'react';
import { valueOf } from '@/api/account/api';
import type { MatchId } from '@/api/protocol';
import { useAction } from '@/api/requests/useAction';
import { Button } from '@/ui/Button';
import { CopyLink } from '@/ui/CopyLink';
import { Dialog } from '@/ui/Dialog';
import { Problem, Switch } from '@/ui/fields';
import { askMatch } from './askMatch';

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
    valueOf(await askMatch(`/matches/${match}/shared`, wanted ? 'PUT' : 'DELETE'));
    onChange(wanted);
  };
  return (
    <>
      <Button icon={shared ? 'link' : 'lock'} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Share
      </Button>
      {open && (
        <Dialog title="Share this match" onClose={() => setOpen(false)}>
          <Switch
            label="Anybody with the link can watch"
            hint={
              shared
                ? 'They see every name, move and hand. Any of its players can turn this off.'
                : 'It was played in a private room, so for now the link opens only for its players.'
            }
            value={shared}
            onChange={(wanted) => !pending && run(() => share(wanted))}
          />
          <Problem>{problem}</Problem>
          <CopyLink path={address} label="Link to this move" tone={shared ? 'primary' : 'plain'} />
        </Dialog>
      )}
    </>
  );
}
