import { useEffect } from 'react';
import { useRoute } from 'wouter';
import { useAccount } from '@/api/account/session';
import { useLimits } from '@/api/requests/rules';
import { useGet } from '@/api/requests/useLoaded';
import { FOLLOWED_MAX } from '@/api/sockets/tournamentFollower';
import { keepEntry, ticketFor, useEntries } from '@/api/storage/entries';
import { TOURNAMENTS_PATH } from '@/game/routes/routes';
import { isOver } from '../live/facts';
import { useTournament } from '../live/useTournament';
import { EntrantCalls } from './EntrantCalls';

/** One is left for whichever tournament's page is in view. */
const OWN_MAX = FOLLOWED_MAX - 1;

function Followed({ id, isInView }: { id: number; isInView: boolean }) {
  const { value, pending } = useTournament(id, { bySocketOnly: true });
  const view = pending ? undefined : value;
  const startsAt = view && (isOver(view) ? null : view.settings.starts_at);
  useEffect(() => {
    const ticket = ticketFor(id);
    if (ticket && startsAt !== undefined) keepEntry({ tournament: id, ticket, startsAt });
  }, [id, startsAt]);
  return (
    view?.you && !isOver(view) && <EntrantCalls view={view} you={view.you} isInView={isInView} />
  );
}

/** Of those that this browser or its account has entered, the ones that start first. */
function useOwnTournaments(): number[] {
  const [account, limits] = [useAccount(), useLimits()];
  // A server of release 0.1.0 has none.
  const enabled = account !== null && limits?.tournaments !== undefined;
  const ofAccount = useGet('/tournaments', { query: { own: true, limit: OWN_MAX } }, { enabled });
  const all = [
    ...useEntries().flatMap(({ tournament, startsAt }) =>
      startsAt === null ? [] : { id: tournament, starts_at: startsAt },
    ),
    ...(ofAccount.value?.items ?? []),
  ];
  return all
    .sort((a, b) => a.starts_at - b.starts_at)
    .map(({ id }) => id)
    .slice(0, OWN_MAX);
}

/** It draws nothing, and stays mounted above all pages. */
export function TournamentCalls() {
  const own = useOwnTournaments();
  const [, page] = useRoute(`${TOURNAMENTS_PATH}/:id`);
  // The whole room is looking at a projector, whoever is signed in there.
  const [isProjected] = useRoute(`${TOURNAMENTS_PATH}/:id/projector`);
  const inView = Number(page?.id);
  if (isProjected) return null;
  return [...new Set(inView ? [...own, inView] : own)].map((id) => (
    <Followed key={id} id={id} isInView={id === inView} />
  ));
}
