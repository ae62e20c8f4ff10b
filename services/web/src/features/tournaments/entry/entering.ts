import { playerName } from '@/api/account/playerName';
import { asReader } from '@/api/account/reader';
import { request } from '@/api/account/request';
import { currentAccount } from '@/api/account/session';
import { send } from '@/api/http/http';
import { refusalOf } from '@/api/http/refused';
import type { Joined } from '@/api/protocol';
import { reloadQueries } from '@/api/requests/queryClient';
import { backoffMs } from '@/api/sockets/backoff';
import { deviceId } from '@/api/storage/device';
import { keepEntry, ticketFor } from '@/api/storage/entries';
import { hasPlace, keepPlace } from '@/api/storage/places';
import { storedSecret } from '@/api/storage/storedSecret';
import { PLAYABLE_MODULES } from '@/game/modules/modules';
import { roomPath } from '@/game/routes/routes';
import { navigate } from '@/ui/history';
import { writeStored } from '@/ui/stored';
import { keepTournament } from '../live/useTournament';

/** Kept until the server has answered, so that a second try does not enter the guest twice. */
const NEXT_TICKET = 'entryTicket';
const SEAT_RETRIES = 4;

/** Enters, checks in, or comes back after withdrawing. */
export async function enter(id: number, joinCode?: string | null) {
  const held = ticketFor(id);
  const ticket = held ?? (currentAccount() ? undefined : storedSecret(NEXT_TICKET));
  const view = await (ticket ? send : request)('put', '/tournaments/{id}/entry', {
    params: { path: { id } },
    body: {
      ticket,
      player_name: ticket && playerName(),
      join_code: joinCode ?? undefined,
      device: deviceId(),
    },
  });
  if (ticket && !held) {
    keepEntry({ tournament: id, ticket, startsAt: view.settings.starts_at });
    writeStored(NEXT_TICKET, null);
  }
  keepTournament(view);
  reloadQueries('/tournaments');
}

export async function withdraw(id: number) {
  await asReader(id)('delete', '/tournaments/{id}/entry', { params: { path: { id } } });
  reloadQueries('/tournaments/{id}', '/tournaments');
}

/** A whole club is called at once, and from one address, so some may be told to wait. */
async function takeSeat(code: string, failures = 0): Promise<Joined> {
  try {
    return await request('post', '/rooms/{code}/players', {
      params: { path: { code } },
      body: { player_name: playerName(), device: deviceId(), modules: PLAYABLE_MODULES },
    });
  } catch (error) {
    if (!refusalOf(error).retryable || failures === SEAT_RETRIES) throw error;
    await new Promise((resume) => setTimeout(resume, backoffMs(failures, Math.random())));
    return takeSeat(code, failures + 1);
  }
}

export async function goToTable(tournament: number, code: string) {
  const ticket = ticketFor(tournament);
  if (ticket) keepPlace({ code, token: ticket, tournament });
  else if (!hasPlace(code))
    keepPlace({ code, token: (await takeSeat(code)).token, ofAccount: true, tournament });
  navigate(roomPath(code));
}
