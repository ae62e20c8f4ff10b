import { expect, test } from 'vitest';
import { currentTicket, discardTicket } from '@/api/storage/ticket';
import { writeStored } from '@/ui/stored';
import { rememberedWish, rememberWish, type Wishes } from './wish';

test('a ticket lasts until it is discarded, and an old one cannot discard its successor', () => {
  const first = currentTicket();
  expect(currentTicket()).toBe(first);
  discardTicket(first);
  const second = currentTicket();
  expect(second).not.toBe(first);
  discardTicket(first);
  expect(currentTicket()).toBe(second);
});

test('a wish is remembered', () => {
  const wish: Wishes = {
    seats: [2, 3],
    map: [],
    speed: ['slow'],
    rated: false,
    mode: 'siege',
    teams: true,
  };
  rememberWish(wish);
  expect(rememberedWish()).toEqual(wish);
});

test('what is not on offer is left out', () => {
  writeStored('wish', 'many atlantis,large fast rated');
  expect(rememberedWish()).toEqual({
    seats: [],
    map: ['large'],
    speed: ['fast'],
    rated: false,
    mode: 'classic',
    teams: false,
  });
});
