// @vitest-environment happy-dom

import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { beginSession } from '@/api/account/session';
import type { PlanTournament } from '@/api/protocol';
import { signedIn } from '@/api/testing/fakeNetwork';
import { pageOf, renderWithServer } from '@/api/testing/fakeServer';
import { MAPS, MODULES } from '@/game/options/testing/catalog';
import { LIMITS, tournament } from '../testing/fixtures';
import { NewTournament } from './Plans';

vi.mock('@/game/modePictures/ModePicture', () => ({ ModePicture: () => null }));

/** Returns the way to send the form, which gives the settings that were sent. */
function open(address?: string) {
  beginSession(signedIn('access'));
  const answers = {
    'GET /limits': { seats: { least: 2, most: 8 }, modules: MODULES },
    'GET /built-in-maps': MAPS,
    'GET /clubs': pageOf({
      id: 3,
      name: 'Owls',
      role: 'organiser',
      leagues: [{ id: 4, name: 'Spring' }],
    }),
    'POST /tournaments': tournament(),
  };
  const asked = renderWithServer(<NewTournament limits={LIMITS} />, answers, address);
  type('Name', ' Winter Cup ');
  return async () => {
    await press('Create the tournament');
    await waitFor(() => expect(location.pathname).toBe('/tournaments/7'));
    return (asked.find(({ route }) => route === 'POST /tournaments')?.body as PlanTournament)
      .settings;
  };
}

const press = async (name: string) => fireEvent.click(await screen.findByRole('button', { name }));
const openTab = (name: string) => fireEvent.mouseDown(screen.getByRole('tab', { name }));

function type(label: string, value: string) {
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
  fireEvent.blur(screen.getByLabelText(label));
}

test('a name and a time in the organiser’s zone are all that it needs', async () => {
  const create = open();
  expect(screen.getAllByRole('button')).toHaveLength(2);
  type('Start', '2027-07-01T19:30');
  expect(await create()).toMatchObject({
    name: 'Winter Cup',
    starts_at: new Date(2027, 6, 1, 19, 30).getTime(),
    access: 'open',
    options: { speed: 'normal' },
  });
});

test('one that is begun in a league is for the club, and stays unlisted without it', async () => {
  const create = open('/tournaments/new?club=3&league=4');
  await press('More options');
  await screen.findByRole('button', { name: 'Spring', pressed: true });
  expect(screen.getByRole('button', { name: 'The club', pressed: true })).toBeDefined();
  fireEvent.click(screen.getAllByRole('button', { name: 'None' })[0]);
  expect(await create()).toMatchObject({ club: null, league: null, access: 'invitation' });
});

test('only what a tournament can have is offered, and a number is held to its bounds', async () => {
  const create = open();
  await press('More options');
  openTab('Rounds');
  type('Seconds between rounds', '9999');
  await screen.findByText('Type a whole number from 0 to 3600.');
  type('Minutes for a round', '');
  openTab('Game');
  await press('Mode: Base game');
  for (const name of ['Teams', 'Seven and eight seats', '7'])
    expect(screen.queryByRole('button', { name })).toBeNull();
  await press('Duel');
  expect(await create()).toMatchObject({
    break_seconds: 30,
    round_minutes: null,
    options: { seats: 2, modules: ['duel'] },
  });
});
