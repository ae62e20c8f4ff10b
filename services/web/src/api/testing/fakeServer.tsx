import { QueryClientProvider } from '@tanstack/react-query';
import { cleanup } from '@testing-library/react';
import type { ReactNode } from 'react';
import { onTestFinished, vi } from 'vitest';
import { endSession } from '@/api/account/session';
import { queryClient } from '@/api/requests/queryClient';
import { renderInEnglish } from '@/ui/testing/render';
import { refusal } from './fakeNetwork';

/** Keyed like "GET /clubs/7". A test may change an answer as it goes. */
export type Answers = Record<string, object>;

export const pageOf = (...items: object[]) => ({ items, next: null });

export const refused = (code: string, status = 400) => Response.json(refusal(code), { status });

/** Draws a page at an address, in front of a server with those answers, and lists what it is asked. */
export function renderWithServer(page: ReactNode, answers: Answers, address = '/') {
  const asked: { route: string; query: Record<string, string>; body?: unknown }[] = [];
  vi.stubGlobal('fetch', async (request: Request) => {
    const { pathname, searchParams } = new URL(request.url);
    const route = `${request.method} ${pathname.replace('/api/v1', '')}`;
    const text = await request.text();
    asked.push({ route, query: Object.fromEntries(searchParams), body: text && JSON.parse(text) });
    const answer = answers[route] ?? refused('not_found', 404);
    return answer instanceof Response ? answer.clone() : Response.json(answer);
  });
  // happy-dom has no popovers.
  HTMLElement.prototype.hidePopover = vi.fn();
  history.replaceState(null, '', address);
  onTestFinished(() => {
    cleanup();
    endSession();
    queryClient.clear();
    vi.unstubAllGlobals();
  });
  renderInEnglish(<QueryClientProvider client={queryClient}>{page}</QueryClientProvider>);
  return asked;
}
