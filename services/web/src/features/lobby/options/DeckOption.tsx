import { plural, t } from '@lingui/core/macro';
import { Suspense, useState } from 'react';
import type { Deck } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { total } from '@/game/cards/bundle';
import { countsIn } from '@/game/cards/cards';
import { describeDeck } from '@/game/decks/decks';
import { StandardCounts } from '@/game/decks/StandardCounts';
import { hasModule } from '@/game/options/usual';
import { useSession } from '@/game/room/session';
import { PickerField } from '@/game/sharing/PickerField';
import { ownName } from '@/game/words/ownNames';
import { Dialog } from '@/ui/Dialog';
import { Switch } from '@/ui/fields';
import { lazyPart } from '@/ui/lazyPart';
import { Loading } from '@/ui/Placeholders';
import styles from './Options.module.css';
import type { SettingsForm } from './useSettings';

const DeckChoices = lazyPart(async () => (await import('./DeckChoices')).DeckChoices);

function DeckPicker({ options, disabled, choose }: SettingsForm) {
  const [open, setOpen] = useState(false);
  const { own_deck: deck } = options;
  const siege = hasModule(options, 'siege');
  const name = siege ? t`No deck` : deck ? ownName(deck.name) : t`Standard deck`;
  const pick = (own_deck: Deck | undefined) => {
    setOpen(false);
    void choose({ own_deck, deck: null });
  };
  return (
    <>
      <PickerField
        icon="card"
        chosen={name}
        hint={
          siege
            ? t`Siege has no Development Cards.`
            : deck
              ? describeDeck(deck)
              : t`The five standard Development Cards`
        }
        aria-label={t`Deck: ${name}`}
        disabled={disabled || siege}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t`Choose a deck`} wide onClose={() => setOpen(false)}>
          <Suspense fallback={<Loading />}>
            <DeckChoices chosen={deck} onChoose={pick} />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}

/** The standard cards in other numbers. */
function CountsOption({ options, disabled, choose }: SettingsForm) {
  const limits = useLimits();
  const { rules } = useSession();
  const closed =
    (hasModule(options, 'siege') && t`Siege has no Development Cards.`) ||
    (options.own_deck && t`The chosen deck has counts of its own.`);
  const counts = closed ? null : options.deck;
  const inPlay = counts ?? (rules.cards && countsIn(rules));
  return (
    <>
      <Switch
        label={t`Own card counts`}
        hint={
          closed ??
          (inPlay &&
            plural(
              { count: total(inPlay) },
              { one: '# Development Card in all.', other: '# Development Cards in all.' },
            ))
        }
        disabled={disabled || !!closed}
        value={counts !== null}
        onChange={(own) => void choose({ deck: own && inPlay ? inPlay : null })}
      />
      {counts && (
        <div className={styles.nested}>
          <StandardCounts
            counts={counts}
            most={limits?.cards_of_a_kind}
            disabled={disabled}
            onChange={(deck) => void choose({ deck })}
          />
        </div>
      )}
    </>
  );
}

export function DeckOption(form: SettingsForm) {
  // A server of release 0.1.0 has no decks.
  const hasDecks = useLimits()?.own_deck !== undefined;
  return (
    <>
      {hasDecks && <DeckPicker {...form} />}
      <CountsOption {...form} />
    </>
  );
}
