import { useAccount } from '@/api/account/session';
import type { Status, User } from '@/api/protocol';

/** The server takes a moment to see that a page is open, so one's own status is not taken from it. */
export function useShownStatus(user?: Partial<User>): Status | undefined {
  const account = useAccount();
  return account && account.user.id === user?.id ? account.chosen_status : user?.status;
}
