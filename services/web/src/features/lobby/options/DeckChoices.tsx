import { t } from '@lingui/core/macro';
import { useAccount } from '@/api/account/session';
import type { Deck } from '@/api/protocol';
import { useNewDeckDraft } from '@/api/storage/drafts';
import { DeckFan } from '@/game/decks/DeckFan';
import { DeckSources } from '@/game/decks/DeckSources';
import { NEW_DECK_PATH } from '@/game/routes/routes';
import { isSameJson } from '@/game/sharing/isSameJson';
import picker from '@/game/sharing/picker.module.css';
import { Hint } from '@/ui/Hint';
import { NewTabLink } from '@/ui/NewTabLink';
import styles from './Options.module.css';

interface DeckChoicesProps {
  chosen: Deck | undefined;
  /** Undefined for the standard deck. */
  onChoose: (deck: Deck | undefined) => void;
}

export function DeckChoices({ chosen, onChoose }: DeckChoicesProps) {
  const draft = useNewDeckDraft(useAccount()?.user.id ?? null);
  const choosing = (deck?: Deck) => ({
    type: 'button' as const,
    'aria-pressed': isSameJson(deck, chosen),
    className: picker.choice,
    onClick: () => onChoose(deck),
  });
  return (
    <>
      <DeckSources chosen={chosen} onChoose={onChoose}>
        <button {...choosing()}>
          <DeckFan />
          <b>{t`Standard deck`}</b>
        </button>
        {draft && (
          <button {...choosing(draft)}>
            <DeckFan deck={draft} />
            <b dir="auto">{draft.name}</b> <Hint>{t`Your draft`}</Hint>
          </button>
        )}
      </DeckSources>
      <NewTabLink href={NEW_DECK_PATH} className={styles.link}>{t`Make a deck`}</NewTabLink>
    </>
  );
}
