import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '@/ui/Button';
import type { CopyLook } from '@/ui/CopyButton';
import { Dialog } from '@/ui/Dialog';
import type { IconName } from '@/ui/icons';
import { ScannableLink } from './ScannableLink';

interface ShareButtonProps extends CopyLook {
  path: string;
  /** Of the dialog. */
  title: string;
  label?: string;
  icon?: IconName;
  /** What to know before giving the link. */
  children?: ReactNode;
  /** Under the link. */
  footer?: ReactNode;
}

/** Opens a dialog with the link to one of the site's pages. */
export function ShareButton({
  path,
  title,
  label = t`Share`,
  icon = 'share',
  iconOnly,
  children,
  footer,
  ...look
}: ShareButtonProps) {
  const [open, setOpen] = useState(false);
  const button = {
    ...look,
    icon,
    'aria-haspopup': 'dialog',
    onClick: () => setOpen(true),
  } as const;
  return (
    <>
      {iconOnly ? <IconButton label={label} {...button} /> : <Button {...button}>{label}</Button>}
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
          <ScannableLink path={path} />
          {footer}
        </Dialog>
      )}
    </>
  );
}
