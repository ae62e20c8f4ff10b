import { watchPath } from '../app/navigation';
import { CopyButton, type CopyLook } from './CopyButton';
import { useSession } from './session';

export function CopyLink({ path, ...button }: CopyLook & { path: string; label: string }) {
  return <CopyButton thing="link" text={location.origin + path} {...button} />;
}

/** Nothing, where the room cannot be watched. */
export function CopyWatchLink(look: CopyLook) {
  const { code, settings } = useSession().room;
  if (!settings.public && !settings.spectators) return null;
  return <CopyLink path={watchPath(code)} label="Copy watch link" {...look} />;
}
