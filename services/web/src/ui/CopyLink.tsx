import { CopyButton, type CopyLook } from './CopyButton';

export function CopyLink({ path, ...button }: CopyLook & { path: string; label: string }) {
  return <CopyButton thing="link" text={location.origin + path} {...button} />;
}
