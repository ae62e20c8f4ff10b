import { t } from '@lingui/core/macro';
import type { Effect, EffectAmounts, Rivals, Supplies } from '@/api/protocol';
import { SupplyPicture } from '@/game/art/pictures';
import { countOf, SUPPLIES, total, withCount } from '@/game/cards/bundle';
import { supplyName } from '@/game/words/words';
import { Segmented, Stepper } from '@/ui/fields';
import { amountIn, withAmount, type CountedEffect } from './effectKinds';

interface FieldsProps<Edited> {
  effect: Edited;
  amounts: EffectAmounts;
  onChange: (effect: Effect) => void;
}

function AmountField({ effect, amounts, onChange }: FieldsProps<CountedEffect>) {
  const [least, most] = amounts[effect.type];
  const numbers = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  const open =
    (effect.type === 'levy' && {
      label: t({ context: 'an amount', message: 'All' }),
      effect: { ...effect, most: null },
    }) ||
    (effect.type === 'make_discard' && { label: t`Half`, effect: { ...effect, count: null } });
  return (
    <Segmented<number | null>
      label={t`Amount`}
      choices={[
        ...numbers.map((value) => ({
          value,
          label: effect.type === 'rate' ? `${value}:1` : String(value),
        })),
        ...(open ? [{ value: null, label: open.label }] : []),
      ]}
      value={amountIn(effect)}
      onChange={(amount) => {
        if (amount !== null) onChange(withAmount(effect, amount));
        else if (open) onChange(open.effect);
      }}
    />
  );
}

function PriceFields({ effect, amounts, onChange }: FieldsProps<{ price: Supplies }>) {
  const { price } = effect;
  const spare = amounts.upgrade[1] - total(price);
  return SUPPLIES.map((supply) => (
    <Stepper
      key={supply}
      label={supplyName(supply)}
      picture={<SupplyPicture supply={supply} size={26} />}
      max={countOf(price, supply) + spare}
      value={countOf(price, supply)}
      onChange={(count) => onChange({ type: 'upgrade', price: withCount(price, supply, count) })}
    />
  ));
}

/** Whatever an effect leaves to its author. */
export function EffectFields({ effect, ...rest }: FieldsProps<Effect>) {
  if (effect.type === 'move_warden') return null;
  if (effect.type === 'upgrade') return <PriceFields effect={effect} {...rest} />;
  return (
    <>
      <AmountField effect={effect} {...rest} />
      {'rivals' in effect && (
        <Segmented<Rivals>
          label={t`Which rivals`}
          choices={[
            { value: 'all', label: t`All` },
            { value: 'level_or_ahead', label: t`Level or ahead` },
            { value: 'ahead', label: t`Ahead of you` },
          ]}
          value={effect.rivals}
          onChange={(rivals) => rest.onChange({ ...effect, rivals })}
        />
      )}
      {'supply' in effect && (
        <Segmented
          label={t`Supply`}
          choices={SUPPLIES.map((value) => ({ value, label: supplyName(value) }))}
          value={effect.supply}
          onChange={(supply) => rest.onChange({ ...effect, supply })}
        />
      )}
    </>
  );
}
