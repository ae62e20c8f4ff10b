import { expect, test } from 'vitest';
import type { Message } from '@/api/protocol';
import { afterNotice, merged, opensRun } from './thread';

const NOON = Date.parse('2026-03-10T12:00');
const message = (number: number, rest: Partial<Message> = {}): Message => ({
  conversation: 1,
  number,
  author: 7,
  author_name: 'Ada',
  text: 'Hello',
  room: null,
  sent_at: NOON,
  edited: false,
  ...rest,
});
const held = [message(4), message(5)];
const hearing = (heard: Message) => afterNotice(1, held, { type: 'message', message: heard });

test('pages that overlap give each message once, in order', () => {
  expect(merged(held, [message(4), message(3)]).map(({ number }) => number)).toEqual([3, 4, 5]);
});

test('a notice adds, edits and deletes', () => {
  const edit = message(4, { text: 'Good day', edited: true });
  expect(hearing(message(6))).toHaveLength(3);
  expect(hearing(edit)).toEqual([edit, message(5)]);
  expect(afterNotice(1, held, { type: 'message_deleted', conversation: 1, number: 4 })).toEqual([
    message(5),
  ]);
});

test('a notice of another conversation, or of a message that is not loaded, changes nothing', () => {
  expect(hearing(message(6, { conversation: 2 }))).toBe(held);
  expect(hearing(message(1, { edited: true }))).toBe(held);
  expect(afterNotice(1, held, { type: 'message_deleted', conversation: 2, number: 4 })).toBe(held);
});

test('a run ends with a new author, or a pause', () => {
  expect(opensRun(message(1))).toBe(true);
  expect(opensRun(message(2, { sent_at: NOON + 60_000 }), message(1))).toBe(false);
  expect(opensRun(message(2, { sent_at: NOON + 600_000 }), message(1))).toBe(true);
  expect(opensRun(message(2, { author: 8 }), message(1))).toBe(true);
});
