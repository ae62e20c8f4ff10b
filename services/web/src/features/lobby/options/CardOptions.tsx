import { useState } from 'react';
import type { Cards, Supplies } from '@/api/protocol';
import { CardPicture, SupplyPicture } from '@/game/art/pictures';
import { countOf, NOTHING, SUPPLIES, total, withCount } from '@/game/cards/bundle';
import { cardCount, CARDS } from '@/game/cards/cards';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { ordinalOf } from '@/game/setup/positions';
import { CARD_NAMES, SUPPLY_NAMES } from '@/game/words/words';
import { Segmented, Stepper, Switch } from '@/ui/fields';
import styles from './Options.module.css';
import { bundlesFor, sameForAll, withBundle } from './startingSupplies';
import type { SettingsForm } from './useSettings';

const CARDS_OF_A_KIND_MAX = 30;
const FIRST_BUNDLE: Supplies = [1, 1, 1, 1, 1];

const standardDeck = (seats: number): Cards => (seats > 4 ? [20, 3, 3, 3, 5] : [14, 2, 2, 2, 5]);
const bankSize = (seats: number) => (seats > 4 ? 24 : 19);

function Bundles({ options: { starting_supplies: given, seats }, disabled, choose }: SettingsForm) {
  const [picked, setPicked] = useState<number | null>(null);
  const bundles = bundlesFor(given, seats);
  const apart = picked !== null || !sameForAll(given, seats);
  const position = Math.min(picked ?? 0, seats - 1);
  const bundle = bundles[position] ?? NOTHING;
  const give = (to: number | 'all', what: Supplies) =>
    void choose({ starting_supplies: withBundle(given, seats, to, what) });

  return (
    <div className={styles.nested}>
      <Switch
        label="The same for everybody"
        disabled={disabled}
        value={!apart}
        onChange={(same) => {
          setPicked(same ? null : 0);
          if (same) give('all', bundle);
        }}
      />
      {apart && (
        <Segmented
          label="Turn position"
          choices={bundles.map((_, each) => ({ value: each, label: ordinalOf(each) }))}
          value={position}
          onChange={setPicked}
        />
      )}
      {SUPPLIES.map((supply) => (
        <Stepper
          key={supply}
          label={SUPPLY_NAMES[supply]}
          picture={<SupplyPicture supply={supply} size={26} />}
          min={0}
          max={bankSize(seats)}
          disabled={disabled}
          value={countOf(bundle, supply)}
          onChange={(count) => give(apart ? position : 'all', withCount(bundle, supply, count))}
        />
      ))}
      {apart && (
        <ul aria-label="Bundles" className={styles.bundles}>
          {bundles.map((each, index) => (
            <li key={index}>
              {ordinalOf(index)} {total(each) > 0 ? <SupplyChips bundle={each} /> : 'nothing'}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function CardOptions(form: SettingsForm) {
  const { options, disabled, choose } = form;
  const { deck, seats } = options;
  // Stepping every count down to 0 turns the option off, but must not take the steppers away.
  const [editing, setEditing] = useState(false);
  const gives = editing || options.starting_supplies.length > 0;
  return (
    <>
      <Switch
        label="Starting supplies"
        hint="Extra cards in hand as the match begins."
        disabled={disabled}
        value={gives}
        onChange={(on) => {
          setEditing(on);
          void choose({ starting_supplies: on ? withBundle([], seats, 'all', FIRST_BUNDLE) : [] });
        }}
      />
      {gives && <Bundles {...form} />}
      <Switch
        label="Own deck"
        hint={`${total(deck ?? standardDeck(seats))} Development Cards in all.`}
        disabled={disabled}
        value={deck !== null}
        onChange={(own) => void choose({ deck: own ? standardDeck(seats) : null })}
      />
      {deck && (
        <div className={styles.nested}>
          {CARDS.map((card, index) => (
            <Stepper
              key={card}
              label={CARD_NAMES[card]}
              picture={<CardPicture card={card} size={26} />}
              min={0}
              max={CARDS_OF_A_KIND_MAX}
              disabled={disabled}
              value={cardCount(deck, card)}
              onChange={(count) => void choose({ deck: deck.with(index, count) as Cards })}
            />
          ))}
        </div>
      )}
    </>
  );
}
