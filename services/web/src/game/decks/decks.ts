import { plural, t } from '@lingui/core/macro';
import { send } from '@/api/http/http';
import type { Deck } from '@/api/protocol';
import { FOREVER, useLoaded } from '@/api/requests/useLoaded';
import { total } from '@/game/cards/bundle';
import { downloadJson } from '@/ui/download';

export const useBuiltInDecks = () =>
  useLoaded(['/decks/built-in'], () => send('get', '/decks/built-in'), FOREVER);

export const readDeckFile = (file: Blob) => send('post', '/decks/check', { file });

export const saveDeckFile = (deck: Deck) => downloadJson(deck, deck.name, 'deck');

const ownCardCount = ({ cards }: Deck) => cards.reduce((sum, { count }) => sum + count, 0);

const deckSize = (deck: Deck) => total(deck.standard) + ownCardCount(deck);

export function describeDeck(deck: Deck): string {
  const [size, own] = [deckSize(deck), ownCardCount(deck)];
  return t`${plural(size, { one: '# card', other: '# cards' })}, ${own} of them new`;
}

export const deckWords = () => ({
  list: t`Published decks`,
  search: t`Search the published decks`,
  noneShared: t`Nobody has published a deck yet.`,
  noneFound: t`No deck has such a name.`,
});
