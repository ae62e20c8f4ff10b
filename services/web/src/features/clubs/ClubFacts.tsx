import { t } from '@lingui/core/macro';
import type { Club } from '@/api/protocol';
import { Note } from '@/ui/Note';
import { Tag } from '@/ui/Tag';
import { memberCount } from './words';

export const OrganiserTag = () => (
  <Tag tone="gold">{t({ context: 'of a club', message: 'Organiser' })}</Tag>
);

/** How large a club is, and whether the reader organises it. */
export function ClubFacts({ club }: { club: Club }) {
  return (
    <Note>
      {memberCount(club.member_count)} {club.role === 'organiser' && <OrganiserTag />}
    </Note>
  );
}
