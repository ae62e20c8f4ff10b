import { useSite } from '@/api/site/useSite';

/** True unless the server turns out to keep no accounts, and so no reports. */
export const useHasAccounts = () => useSite()?.accounts !== false;
