import type { AuthOptions } from '../../protocol';
import { useLoaded } from '../useLoaded';

export const useAuthOptions = () => useLoaded<AuthOptions>('/auth/options');
