// @vitest-environment happy-dom

import { act, cleanup, fireEvent, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { beginSession, endSession } from '@/api/account/session';
import type { Sanction, SanctionKind } from '@/api/protocol';
import { keepSiteNews } from '@/api/site/siteNews';
import { signedIn, site } from '@/api/testing/fakeNetwork';
import { MINUTE_MS } from '@/ui/dates';
import { renderInEnglish } from '@/ui/testing/render';
import { SanctionNotice } from './SanctionNotice';
import { SiteBar } from './SiteBar';

const sanction = (kind: SanctionKind, on_account = false): Sanction => ({
  id: 1,
  kind,
  reason: 'Be kind',
  until: null,
  on_account,
});
const shown = () => document.body.textContent;

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  localStorage.clear();
  keepSiteNews({ onBrowser: [], onAccount: undefined });
});

test('the bar goes by the server’s clock, however wrong the device’s is', () => {
  vi.useFakeTimers({ now: 0 });
  const now = 1_000 * MINUTE_MS;
  const announcement = { text: 'Cup tonight', until: now + MINUTE_MS };
  const maintenance = { text: null, starts_at: now + 2 * MINUTE_MS, ends_at: now + 3 * MINUTE_MS };
  keepSiteNews({ site: site({ announcement, maintenance }), clockOffsetMs: now });
  renderInEnglish(<SiteBar />);
  const aMinuteLater = () => {
    act(() => void vi.advanceTimersByTime(MINUTE_MS));
    return shown();
  };
  expect(shown()).toMatch(/Maintenance in 2:00.*Cup tonight/);
  expect(aMinuteLater()).toMatch(/^Maintenance in 1:00\. No new .* finish\. $/);
  expect(aMinuteLater()).toContain('Maintenance is under way until');
  expect(aMinuteLater()).toBe('');
});

test.each([
  ['warning', false],
  ['mute', false],
  ['ban', true],
] as const)('a %s that has been read comes again on the next visit: %s', (kind, again) => {
  keepSiteNews({ onBrowser: [sanction(kind)] });
  renderInEnglish(<SanctionNotice />);
  expect(shown()).toContain('Be kind');
  fireEvent.click(screen.getByText('I understand'));
  expect(shown()).toBe('');
  cleanup();
  renderInEnglish(<SanctionNotice />);
  expect(shown() !== '').toBe(again);
});

test('an account is not told of its browser’s ban, and is told of its own once signed out', () => {
  beginSession(signedIn('token'));
  keepSiteNews({ onBrowser: [sanction('ban')] });
  renderInEnglish(<SanctionNotice />);
  expect(shown()).toBe('');
  act(() => {
    keepSiteNews({ onBrowser: [], onAccount: { user: 1, sanctions: [sanction('ban', true)] } });
    endSession();
  });
  expect(shown()).toContain('A moderator has banned you');
});
