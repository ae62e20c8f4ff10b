import type { TournamentView } from '@/api/protocol';
import { useQueryField } from '@/ui/history';

/** An organiser is told it, and anybody else may have it from their link. */
export function useJoinCode({ join_code }: TournamentView) {
  const inLink = useQueryField('code');
  return join_code ?? inLink;
}
