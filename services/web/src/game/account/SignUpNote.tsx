import { t } from '@lingui/core/macro';
import { useSite } from '@/api/site/useSite';
import { Note } from '@/ui/Note';

/** Nothing, on a site that takes new accounts only by invitation, or not at all. */
export function SignUpNote() {
  const isOpen = (useSite()?.sign_up ?? 'open') === 'open';
  return isOpen && <Note>{t`An account needs only a name and a password.`}</Note>;
}
