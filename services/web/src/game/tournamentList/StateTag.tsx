import { t } from '@lingui/core/macro';
import type { TournamentState } from '@/api/protocol';
import { Tag } from '@/ui/Tag';

export function StateTag({ state }: { state: TournamentState }) {
  switch (state) {
    case 'upcoming':
      return <Tag tone="good">{t`Upcoming`}</Tag>;
    case 'running':
      return <Tag tone="live">{t`Live`}</Tag>;
    case 'finished':
      return <Tag>{t({ context: 'tournament', message: 'Finished' })}</Tag>;
    case 'cancelled':
      return <Tag tone="notice">{t`Called off`}</Tag>;
  }
}
