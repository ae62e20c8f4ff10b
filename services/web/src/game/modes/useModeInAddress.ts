import type { Mode } from '@/api/protocol';
import { useQueryField } from '@/ui/history';
import { useHasSiege } from './useHasSiege';

/** The mode that `?mode=` names. An older server would answer for the base game, whatever is asked. */
export function useModeInAddress(): Mode {
  const named = useQueryField('mode');
  return useHasSiege() && (named === 'siege' || named === 'duel') ? named : 'classic';
}
