import type { AuthOptions } from '@/api/protocol';
import { useLoaded } from '@/api/requests/useLoaded';

export const useAuthOptions = () => useLoaded<AuthOptions>('/auth/options');
