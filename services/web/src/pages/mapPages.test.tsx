// @vitest-environment happy-dom

import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { keepSiteNews } from '@/api/site/siteNews';
import { site } from '@/api/testing/fakeNetwork';
import { refused, renderWithServer } from '@/api/testing/fakeServer';
import { MapEditorPage } from './MapEditorPage';
import { MapsPage } from './MapsPage';

test('a server with no accounts lists no maps, and leads to the editor', async () => {
  keepSiteNews({ site: site({ accounts: false }) });
  const asked = renderWithServer(<MapsPage />, { 'GET /leaderboard': refused('no_archive') });
  await userEvent.click(screen.getByRole('button', { name: 'Draw a map' }));
  expect(location.pathname).toBe('/maps/new');
  expect(screen.getByText(/no maps are published here/)).toBeTruthy();
  expect(asked).toEqual([]);
});

test.each([true, false])(
  'a guest is asked to sign in only where there are accounts: %s',
  (accounts) => {
    keepSiteNews({ site: site({ accounts }) });
    renderWithServer(<MapEditorPage />, {});
    expect(screen.getByText('Download')).toBeTruthy();
    expect(screen.queryByText('Sign in to publish') !== null).toBe(accounts);
  },
);
