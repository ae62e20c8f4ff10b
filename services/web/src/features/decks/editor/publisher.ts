import { t } from '@lingui/core/macro';
import { request } from '@/api/account/request';
import { ownRefusal } from '@/api/http/refused';
import type { Deck, SharedDeck } from '@/api/protocol';
import { deckPath } from '@/game/routes/routes';
import { loadShared } from '@/game/sharing/shared';
import type { Publisher } from '@/game/sharing/usePublishing';

export const versionOf = ({ id, updated_at, deck }: SharedDeck) => ({
  id,
  updated_at,
  content: deck,
});

export const DECK_PUBLISHER: Publisher<Deck> = {
  route: '/decks',
  pathOf: deckPath,
  create: (body) => request('post', '/decks', { body }),
  replace: (id, based_on, body) =>
    request('put', '/decks/{id}', { params: { path: { id }, query: { based_on } }, body }),
  load: (id) => loadShared('/decks', id).then(versionOf),
  changedCode: 'deck_changed',
  deletedError: () =>
    ownRefusal(
      'deck_deleted',
      t`This deck has been deleted. Download your draft, and start a new deck from the file.`,
    ),
};
