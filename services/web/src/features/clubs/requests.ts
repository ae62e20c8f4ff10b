// What is asked of the server about clubs, and what each change makes stale.

import { t } from '@lingui/core/macro';
import { request } from '@/api/account/request';
import type { ClubRole, EditClub, UserId } from '@/api/protocol';
import { queryClient, reloadQueries } from '@/api/requests/queryClient';
import { useGet } from '@/api/requests/useLoaded';
import { showToast } from '@/ui/toasts';

/** No notice tells of a club's changes. A whole club may be at one address, so its page asks seldom. */
export const RELOAD_MS = 15_000;
/** An organiser who shows the join link sees people arrive. */
export const ORGANISER_RELOAD_MS = 4_000;

export const useClub = (id: number) =>
  useGet(
    '/clubs/{id}',
    { path: { id } },
    { refetchInterval: ({ state }) => state.data?.role === 'organiser' && ORGANISER_RELOAD_MS },
  );

async function changing<T>(asked: Promise<T>): Promise<T> {
  const answer = await asked;
  reloadQueries('/clubs', '/clubs/{id}', '/clubs/{id}/members', '/tournaments');
  return answer;
}

const at = (id: number) => ({ params: { path: { id } } });
const atMember = (id: number, user: UserId) => ({ params: { path: { id, user } } });

export const createClub = (body: EditClub) => changing(request('post', '/clubs', { body }));

export const editClub = (id: number, body: EditClub) =>
  changing(request('put', '/clubs/{id}', { ...at(id), body }));

export const deleteClub = (id: number) => changing(request('delete', '/clubs/{id}', at(id)));

export const renewJoinCode = (id: number) =>
  changing(request('post', '/clubs/{id}/join-code', at(id)));

/** The page takes the answer at once. Until a reload, it would tell a new member how to join. */
export async function joinClub(id: number, join_code: string) {
  const asked = request('post', '/clubs/{id}/members', { ...at(id), body: { join_code } });
  const club = await changing(asked);
  queryClient.setQueriesData({ queryKey: ['/clubs/{id}', at(id).params], type: 'active' }, club);
}

export const setRole = (id: number, user: UserId, role: ClubRole) =>
  changing(request('put', '/clubs/{id}/members/{user}', { ...atMember(id, user), body: { role } }));

export const removeMember = (id: number, user: UserId) =>
  changing(request('delete', '/clubs/{id}/members/{user}', atMember(id, user)));

export const createLeague = (club: number, name: string) =>
  changing(request('post', '/clubs/{id}/leagues', { ...at(club), body: { name } }));

export const renameLeague = (id: number, name: string) =>
  changing(request('put', '/leagues/{id}', { ...at(id), body: { name } }));

export const deleteLeague = (id: number) => changing(request('delete', '/leagues/{id}', at(id)));

export async function showRoom(id: number, code: string) {
  await request('put', '/clubs/{id}/rooms/{code}', { params: { path: { id, code } } });
  reloadQueries('/clubs/{id}/rooms');
}

/** Its host is on the way to the room, so the outcome follows them there. */
export function showNewRoom(id: number, code: string) {
  showRoom(id, code).then(
    () =>
      showToast({
        key: 'club',
        icon: 'banner',
        title: t`The club can see this room`,
        text: t`Its members find it on the club’s page.`,
      }),
    () =>
      showToast({
        key: 'club',
        icon: 'warning',
        title: t`The club cannot see this room yet`,
        text: t`Try again on the club’s page, or share the room’s link.`,
        lingers: true,
      }),
  );
}
