import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Supplies } from '@/api/protocol';
import { SupplyPicture } from '@/game/art/pictures';
import { countOf, kindsOf, NOTHING, total, withCount } from '@/game/cards/bundle';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { bundlesFor, sameForAll, withBundle } from '@/game/options/startingSupplies';
import { useSession } from '@/game/room/session';
import { ordinalOf } from '@/game/setup/positions';
import { supplyName } from '@/game/words/words';
import { Segmented, Stepper, Switch } from '@/ui/fields';
import { DeckOption } from './DeckOption';
import styles from './Options.module.css';
import type { SettingsForm } from './useSettings';

const FIRST_BUNDLE: Supplies = [1, 1, 1, 1, 1];

function Bundles({ options: { starting_supplies: given, seats }, disabled, choose }: SettingsForm) {
  const [picked, setPicked] = useState<number | null>(null);
  const { rules } = useSession();
  const bundles = bundlesFor(given, seats);
  const apart = picked !== null || !sameForAll(given, seats);
  const position = Math.min(picked ?? 0, seats - 1);
  const bundle = bundles[position] ?? NOTHING;
  const give = (to: number | 'all', what: Supplies) =>
    void choose({ starting_supplies: withBundle(given, seats, to, what) });

  return (
    <div className={styles.nested}>
      <Switch
        label={t`The same for everybody`}
        disabled={disabled}
        value={!apart}
        onChange={(same) => {
          setPicked(same ? null : 0);
          if (same) give('all', bundle);
        }}
      />
      {apart && (
        <Segmented
          label={t`Place in the turn order`}
          choices={bundles.map((_, each) => ({ value: each, label: ordinalOf(each) }))}
          value={position}
          onChange={setPicked}
        />
      )}
      {kindsOf(rules).map((supply) => (
        <Stepper
          key={supply}
          label={supplyName(supply)}
          picture={<SupplyPicture supply={supply} size={26} />}
          min={0}
          max={rules.bank && countOf(rules.bank, supply)}
          disabled={disabled}
          value={countOf(bundle, supply)}
          onChange={(count) => give(apart ? position : 'all', withCount(bundle, supply, count))}
        />
      ))}
      {apart && (
        <ul aria-label={t`Bundles`} className={styles.bundles}>
          {bundles.map((each, index) => (
            <li key={index}>
              {ordinalOf(index)} {total(each) > 0 ? <SupplyChips bundle={each} /> : t`nothing`}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function CardOptions(form: SettingsForm) {
  const { options, disabled, choose } = form;
  const { seats } = options;
  // Stepping every count down to 0 turns the option off, but must not take the steppers away.
  const [editing, setEditing] = useState(false);
  const gives = editing || options.starting_supplies.length > 0;
  return (
    <>
      <DeckOption {...form} />
      <Switch
        label={t`Starting supplies`}
        hint={t`Extra cards in hand as the match begins.`}
        disabled={disabled}
        value={gives}
        onChange={(on) => {
          setEditing(on);
          void choose({ starting_supplies: on ? withBundle([], seats, 'all', FIRST_BUNDLE) : [] });
        }}
      />
      {gives && <Bundles {...form} />}
    </>
  );
}
