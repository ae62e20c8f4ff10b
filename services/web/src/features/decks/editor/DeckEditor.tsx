import { t } from '@lingui/core/macro';
import { useAccount } from '@/api/account/session';
import type { Cards, DeckLimits, SharedDeck } from '@/api/protocol';
import { deckDrafts } from '@/api/storage/drafts';
import { describeDeck, saveDeckFile } from '@/game/decks/decks';
import { PlayButton } from '@/game/decks/PlayButton';
import { StandardCounts } from '@/game/decks/StandardCounts';
import { deckFaultText } from '@/game/refusals/decks';
import { refusalText } from '@/game/refusals/refusalText';
import { copyName } from '@/game/sharing/copyName';
import { EditorActions } from '@/game/sharing/EditorActions';
import { useKeptDraft } from '@/game/sharing/useKeptDraft';
import { usePublishing } from '@/game/sharing/usePublishing';
import { IconButton } from '@/ui/Button';
import { TextField } from '@/ui/fields';
import { asFacts } from '@/ui/language/formats';
import { PageTitle } from '@/ui/page/PageHeading';
import { Panel } from '@/ui/Panel';
import { Problem } from '@/ui/Problem';
import { DeckConflict } from './DeckConflict';
import styles from './editor.module.css';
import { firstDeck } from './edits';
import { OwnCards } from './OwnCards';
import { DECK_PUBLISHER, versionOf } from './publisher';
import { StartButton } from './StartButton';
import { useDeckCheck } from './useDeckCheck';

interface DeckEditorProps {
  /** Without it, a new deck. */
  opened?: SharedDeck;
  limits: DeckLimits;
  /** The counts of the standard deck, which a new one begins with. */
  usual: Cards;
}

export function DeckEditor({ opened, limits, usual }: DeckEditorProps) {
  const account = useAccount();
  const blank = firstDeck(usual);
  const draft = useKeptDraft(
    deckDrafts,
    account?.user.id ?? null,
    opened && versionOf(opened),
    blank,
  );
  const { content: deck, edit, undo, redo, unsaved } = draft;
  const bad = useDeckCheck(deck);
  const asCopy = () => ({ ...deck, name: copyName(deck.name, limits.name_chars) });
  const { save, pending, refusal, conflict } = usePublishing(draft, DECK_PUBLISHER, asCopy);

  return (
    <>
      <PageTitle
        title={opened ? t`Edit your deck` : t`Make a deck`}
        lead={asFacts([describeDeck(deck), unsaved && t`Draft kept in this browser`])}
      >
        <div className={styles.actions}>
          <IconButton icon="undo" label={t`Undo`} aria-disabled={!undo} onClick={undo} />
          <IconButton icon="redo" label={t`Redo`} aria-disabled={!redo} onClick={redo} />
          <StartButton blank={blank} onChoose={(chosen) => edit(() => chosen)} />
          <EditorActions
            draft={draft}
            publishLabel={t`Publish the deck`}
            pending={pending}
            problem={refusalText(refusal)}
            onDownload={() => saveDeckFile(deck)}
            onSave={save}
          />
          <PlayButton key={JSON.stringify(deck)} deck={deck} />
        </div>
      </PageTitle>
      <div className={styles.editor}>
        <div className={styles.name}>
          <TextField
            label={t`Deck name`}
            maxLength={limits.name_chars}
            value={deck.name}
            onChange={(name) => edit((before) => ({ ...before, name }), 'name')}
          />
          <Problem>{bad && !bad.card ? deckFaultText(bad.fault) : undefined}</Problem>
        </div>
        <OwnCards draft={draft} limits={limits} bad={bad} />
        <Panel title={t`Standard cards`} className={styles.standard}>
          <div className={styles.counts}>
            <StandardCounts
              counts={deck.standard}
              most={limits.count[1]}
              onChange={(standard) => edit((before) => ({ ...before, standard }))}
            />
          </div>
        </Panel>
      </div>
      {conflict && <DeckConflict {...conflict} />}
    </>
  );
}
