import { useLimits } from '@/api/requests/rules';

/**
 * False until the server has shown that its queue knows teams and friends, which came with finish
 * rates. An older one would seat each of them alone.
 */
export const useHasGroups = () => useLimits()?.finish_rate_matches !== undefined;
