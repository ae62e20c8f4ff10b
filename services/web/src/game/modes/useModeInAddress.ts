import type { Mode } from '@/api/protocol';
import { useAddress } from '@/ui/history';
import { useHasSiege } from './useHasSiege';

/** The mode that `?mode=` names. An older server would answer for the base game, whatever is asked. */
export function useModeInAddress(): Mode {
  const named = new URL(useAddress(), location.origin).searchParams.get('mode');
  return useHasSiege() && (named === 'siege' || named === 'duel') ? named : 'classic';
}
