import { useEffect, useState, type ComponentProps } from 'react';
import { watchPath } from '../app/navigation';
import { Button, IconButton } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { TextField } from '../ui/fields';
import { useSession } from './session';

const COPIED_SHOWN_MS = 2_500;

interface CopyLinkProps extends Pick<ComponentProps<typeof Button>, 'tone' | 'className'> {
  path: string;
  label: string;
  iconOnly?: boolean;
}

export function CopyLink({ path, label, iconOnly, ...look }: CopyLinkProps) {
  const [outcome, setOutcome] = useState<'copied' | 'failed' | null>(null);
  const link = location.origin + path;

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

  const icon = outcome === 'copied' ? 'check' : 'link';
  const text = outcome === 'copied' ? 'Link copied' : label;
  return (
    <>
      {iconOnly ? (
        <IconButton icon={icon} label={text} onClick={() => void copy()} {...look} />
      ) : (
        <Button icon={icon} onClick={() => void copy()} {...look}>
          {text}
        </Button>
      )}
      {outcome === 'failed' && (
        <Dialog title={label} onClose={() => setOutcome(null)}>
          <TextField
            label="Copy this link"
            readOnly
            value={link}
            onChange={() => undefined}
            onFocus={(event) => event.target.select()}
          />
        </Dialog>
      )}
    </>
  );
}

/** Nothing, where the room cannot be watched. */
export function CopyWatchLink(look: Omit<CopyLinkProps, 'path' | 'label'>) {
  const { code, settings } = useSession().room;
  if (!settings.public && !settings.spectators) return null;
  return <CopyLink path={watchPath(code)} label="Copy watch link" {...look} />;
}
