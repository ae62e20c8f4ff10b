// @vitest-environment happy-dom

import { cleanup, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import type { ContextType } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { SessionContext } from '@/game/room/session';
import { renderInEnglish } from '@/ui/testing/render';
import { PlaceChooser } from './PlaceChooser';

const players = ['Ada', 'Bo', 'Cy'].map((name, id) => ({ id, name, colour: 'red' }));
const room = { players, starts_at: null, settings: { name: 'Cup', options: {} } };

/** Ada has taken the second place, and Bo is to choose. */
function showTo(viewer: string) {
  const [send, onConsider] = [vi.fn(), vi.fn()];
  const me = players.find(({ name }) => name === viewer) ?? null;
  const session = { room, me, send } as unknown as ContextType<typeof SessionContext>;
  renderInEnglish(
    <SessionContext value={session}>
      <PlaceChooser choice={{ chooser: 1, places: [null, 0, null] }} onConsider={onConsider} />
    </SessionContext>,
  );
  return { send, onConsider };
}

afterEach(cleanup);

test('the chooser is offered the free places, and the board is told which is looked at', async () => {
  const { send, onConsider } = showTo('Bo');
  const offered = screen.getAllByRole('button').map((button) => button.textContent);
  expect(offered).toEqual(['Play 1st', 'Play 3rd']);
  await userEvent.click(screen.getByRole('button', { name: 'Play 3rd' }));
  expect(onConsider).toHaveBeenCalledWith(2);
  expect(send).toHaveBeenCalledExactlyOnceWith({ type: 'pick_place', place: 2 });
});

test.each(['Cy', 'a spectator'])('%s only sees who is choosing', (viewer) => {
  showTo(viewer);
  expect(screen.queryByRole('button')).toBeNull();
  expect(screen.getByRole('status').textContent).toContain('Bo is choosing');
});
