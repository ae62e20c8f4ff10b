// @vitest-environment happy-dom

import { act, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { pageOf, renderWithServer, type Answers } from '@/api/testing/fakeServer';
import { PAGE_SHOWN_MS } from './live/useTurningPages';
import { Projector } from './Projector';
import { standing, tournament } from './testing/fixtures';

const STANDINGS = 'GET /tournaments/7/standings';

afterEach(() => vi.useRealTimers());

test('a projector turns the pages by itself, and starts again after the last', async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  const answers: Answers = { [STANDINGS]: { items: [standing(0)], next: 40 } };
  const asked = renderWithServer(<Projector view={tournament()} />, answers);
  await screen.findByText('Ada');
  answers[STANDINGS] = pageOf(standing(1));
  await act(() => vi.advanceTimersByTimeAsync(PAGE_SHOWN_MS));
  await screen.findByText('Bo');
  await act(() => vi.advanceTimersByTimeAsync(PAGE_SHOWN_MS));
  const offsets = () =>
    asked.filter(({ route }) => route === STANDINGS).map(({ query }) => query.offset);
  await vi.waitFor(() => expect(offsets()).toEqual(['0', '40', '0']));
});
