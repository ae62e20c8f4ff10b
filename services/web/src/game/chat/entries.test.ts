import { expect, test } from 'vitest';
import type { ChatLine, GalleryLine } from '@/api/protocol';
import { playerSpeaker, spectatorSpeaker, chatEntries } from './entries';

const chat: ChatLine[] = [
  { number: 0, player: 1, name: 'Ada', colour: 'red', text: 'first', at: 10 },
  { number: 1, player: 2, name: 'Bo', colour: 'blue', text: 'third', at: 30 },
];
const gallery: GalleryLine[] = [{ number: 0, author: 1, name: 'Ada', text: 'second', at: 20 }];

const texts = (muted: string[]) => chatEntries(chat, gallery, muted).map(({ text }) => text);

test('both chats run together in the order written', () =>
  expect(texts([])).toEqual(['first', 'second', 'third']));

test('muting tells a player from a spectator of the same name and number', () => {
  expect(texts([playerSpeaker(1)])).toEqual(['second', 'third']);
  expect(texts([spectatorSpeaker(1)])).toEqual(['first', 'third']);
});

test('a line that the server has emptied is left out', () => {
  const emptied = chat.map((line) => (line.player === 2 ? { ...line, text: '' } : line));
  expect(chatEntries(emptied, [], []).map(({ name }) => name)).toEqual(['Ada']);
});
