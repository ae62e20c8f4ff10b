// @vitest-environment happy-dom

import { QueryClientProvider } from '@tanstack/react-query';
import { cleanup, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import type { CreateRoom } from '@/api/protocol';
import { queryClient } from '@/api/requests/queryClient';
import { MAPS, MODULES } from '@/game/options/testing/catalog';
import { writeStored } from '@/ui/stored';
import { renderInEnglish } from '@/ui/testing/render';
import { NewRoomDialog } from './NewRoomDialog';

// Thirteen drawings make every query for a role slow.
vi.mock('@/game/modePictures/ModePicture', () => ({ ModePicture: () => null }));

const FIRST_LIMITS = { seats: { least: 2, most: 6 } };
const LIMITS = { seats: { least: 2, most: 8 }, modules: MODULES };

/** Returns the rooms that the dialog asks for. */
async function open(limits: object = LIMITS, againstBots = false) {
  const asked: CreateRoom[] = [];
  vi.stubGlobal('fetch', async (request: Request) => {
    if (request.url.endsWith('/limits')) return Response.json(limits);
    if (request.url.endsWith('/built-in-maps')) return Response.json(MAPS);
    if (request.url.endsWith('/rooms')) asked.push((await request.json()) as CreateRoom);
    return Response.json({ code: 'not_found', message: 'No', retryable: false }, { status: 404 });
  });
  renderInEnglish(
    <QueryClientProvider client={queryClient}>
      <NewRoomDialog againstBots={againstBots} onClose={vi.fn()} />
    </QueryClientProvider>,
  );
  await screen.findByRole('group', { name: 'Modes' });
  return asked;
}

const press = (name: string) => fireEvent.click(screen.getByRole('button', { name }));
const toggle = (name: string) => screen.getByRole<HTMLButtonElement>('switch', { name });
const type = (label: string, value: string) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });

afterEach(() => {
  cleanup();
  queryClient.clear();
  writeStored('presets', null);
  vi.unstubAllGlobals();
});

test('bots fill the seats of the chosen mode', async () => {
  const asked = await open(LIMITS, true);
  press('Seven and eight seats');
  fireEvent.click(toggle('Teams'));
  expect(toggle('Siege').disabled).toBe(true);
  press('Easy');
  press('Start match');
  await waitFor(() => expect(asked).toHaveLength(1));
  expect(asked[0]).toMatchObject({
    bots: Array(7).fill('easy'),
    options: { map: 'huge', seats: 8, modules: ['teams'] },
  });
});

test('a server of release 0.1.0 is offered, and sent, only what it knows', async () => {
  const asked = await open(FIRST_LIMITS);
  expect(within(screen.getByRole('group', { name: 'Modes' })).getAllByRole('button')).toHaveLength(
    2,
  );
  expect(screen.getAllByRole('switch')).toHaveLength(1);
  press('Shores');
  press('Create the room');
  await waitFor(() => expect(asked[0]?.options?.map).toBe('shores4'));
  expect(asked[0]?.options).not.toHaveProperty('modules');
});

test('a preset is saved, renamed, applied and deleted', async () => {
  await open();
  press('Mist');
  press('Presets');
  type('Save the present options as', 'Fog');
  press('Save');
  press('Rename Fog');
  type('New name', 'Haze');
  press('Rename');
  press('Duel');
  press('Apply Haze');
  expect(screen.getByRole('button', { pressed: true, name: 'Mist' })).toBeDefined();
  press('Presets');
  press('Delete Haze');
  press('Delete');
  expect(screen.queryByText('Haze')).toBeNull();
});
