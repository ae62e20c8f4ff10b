import { useAccount } from '@/api/account/session';
import { useStored } from '@/ui/stored';
import { lazyPage } from './lazyPage';
import { PageBoundary } from './PageBoundary';

const TournamentCalls = lazyPage(
  'TournamentCalls',
  () => import('@/features/tournaments/calls/TournamentCalls'),
);

/** Its script is fetched only for somebody who may have entered a tournament. */
export function CallsToTables() {
  const [account, guestEntries] = [useAccount(), useStored('entries')];
  return <PageBoundary quiet>{(account ?? guestEntries) && <TournamentCalls />}</PageBoundary>;
}
