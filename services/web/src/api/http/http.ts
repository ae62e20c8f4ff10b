import type {
  Advice,
  ChatPage,
  CreateRoom,
  MapFile,
  MapInfo,
  Refusal,
  RoomOptions,
  Setup,
  StepPage,
} from '@/api/protocol';

const REQUEST_TIMEOUT_MS = 15_000;
const NO_CONTENT = 204;

export const UNREACHABLE: Refusal = {
  code: 'unreachable',
  message: 'The server cannot be reached. Check your connection and try again.',
  retryable: true,
};

/** The server gives an option that is left out its default. */
export type NewRoom = Omit<CreateRoom, 'options'> & { options?: Partial<RoomOptions> };

export type Reply<T> = { ok: true; value: T } | { ok: false; refusal: Refusal };

/** How the body of a success is read. */
export type BodyAs = 'json' | 'blob';

export async function request<T>(
  path: string,
  init: RequestInit = {},
  as: BodyAs = 'json',
): Promise<Reply<T>> {
  try {
    const response = await fetch(`/api/v1${path}`, {
      ...init,
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    const isEmpty = response.status === NO_CONTENT;
    const body: unknown = isEmpty ? undefined : await response[response.ok ? as : 'json']();
    if (response.ok) return { ok: true, value: body as T };
    // A proxy in front of the server may answer with JSON of its own.
    const refusal = body as Partial<Refusal>;
    return {
      ok: false,
      refusal: refusal.code && refusal.message ? (body as Refusal) : UNREACHABLE,
    };
  } catch {
    return { ok: false, refusal: UNREACHABLE };
  }
}

export const post = (body: unknown): RequestInit => ({
  method: 'POST',
  headers: { 'Content-Type': 'application/json' },
  body: JSON.stringify(body),
});

export const asHolderOf = (token: string): RequestInit => ({
  headers: { Authorization: `Bearer ${token}` },
});

export const http = {
  moves: (code: string, token: string, from: number) =>
    request<StepPage>(`/rooms/${code}/moves?from=${from}`, asHolderOf(token)),
  chat: (code: string, token: string) =>
    request<ChatPage>(`/rooms/${code}/chat`, asHolderOf(token)),
  hint: (code: string, token: string) => request<Advice>(`/rooms/${code}/hint`, asHolderOf(token)),
  builtInMaps: () => request<MapInfo[]>('/built-in-maps'),
  /** The file goes as it is: the server alone reads maps, and says where one is wrong. */
  checkMapFile: (file: Blob) => request<MapFile>('/map-files', { method: 'POST', body: file }),
  setup: (query: string, mapFile?: string) =>
    request<Setup>(`/setups?${query}`, mapFile ? { method: 'POST', body: mapFile } : {}),
};
