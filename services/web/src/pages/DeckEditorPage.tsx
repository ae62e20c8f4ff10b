import { t } from '@lingui/core/macro';
import { useAccount } from '@/api/account/session';
import type { SharedDeck } from '@/api/protocol';
import { useLimits, useRuleset } from '@/api/requests/rules';
import { DeckEditor } from '@/features/decks/editor/DeckEditor';
import { UnloadedPage } from '@/game/account/pageGuards';
import { countsIn } from '@/game/cards/cards';
import { useBuiltInDecks } from '@/game/decks/decks';
import { AuthorOnly } from '@/game/sharing/AuthorOnly';
import { Page } from '@/ui/page/Page';

function EditorOf({ opened }: { opened?: SharedDeck }) {
  // A server of release 0.1.0 refuses this request, and has no limits for a deck.
  const builtIn = useBuiltInDecks();
  const limits = useLimits()?.own_deck;
  const usual = useRuleset('classic');
  if (!limits || !usual)
    return <UnloadedPage {...builtIn} missing={t`This server has no decks yet`} />;
  return (
    <Page>
      <DeckEditor opened={opened} limits={limits} usual={countsIn(usual)} />
    </Page>
  );
}

/** A guest may make a deck and play with it, and needs an account only to publish it. */
export function DeckEditorPage({ id }: { id?: number }) {
  const me = useAccount()?.user.id;
  if (!id) return <EditorOf key={me} />;
  const words = {
    signIn: t`Sign in to edit your deck`,
    missing: t`There is no such deck`,
    notAuthor: t`Only its author can edit this deck`,
    instead: t`You can make a deck of your own, and start from this one.`,
  };
  return (
    <AuthorOnly route="/decks" id={id} words={words}>
      {(opened) => <EditorOf opened={opened} />}
    </AuthorOnly>
  );
}
