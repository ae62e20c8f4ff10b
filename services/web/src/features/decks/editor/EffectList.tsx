import { t } from '@lingui/core/macro';
import type { DeckLimits, Effect } from '@/api/protocol';
import { IconButton } from '@/ui/Button';
import { Hint } from '@/ui/Hint';
import { Menu } from '@/ui/Menu';
import { Icon } from '@/ui/Picture';
import styles from './editor.module.css';
import { EffectFields } from './EffectFields';
import { EFFECT_KINDS } from './effectKinds';

interface EffectListProps {
  effects: Effect[];
  limits: DeckLimits;
  onChange: (effects: Effect[]) => void;
}

export function EffectList({ effects, limits, onChange }: EffectListProps) {
  const [least, most] = limits.effects;
  const unused = Object.values(EFFECT_KINDS).filter(({ first }) =>
    effects.every(({ type }) => type !== first.type),
  );
  const offering = (take: (effect: Effect) => Effect[]) =>
    unused.map(({ name, icon, first }) => ({
      label: t(name),
      icon,
      run: () => onChange(take(first)),
    }));

  return (
    <>
      {effects.map((effect, index) => {
        const [name, number] = [t(EFFECT_KINDS[effect.type].name), index + 1];
        const others = effects.toSpliced(index, 1);
        return (
          <div key={index} role="group" aria-label={t`Effect ${number}`} className={styles.effect}>
            <div className={styles.effectTitle}>
              <Menu
                label={t`${name}: change the effect`}
                tone="plain"
                items={offering((other) => effects.with(index, other))}
              >
                <Icon name={EFFECT_KINDS[effect.type].icon} />
                {name}
                <Icon name="chevronDown" />
              </Menu>
              {index > 0 && (
                <IconButton
                  icon="voteUp"
                  label={t`Make it happen earlier`}
                  onClick={() => onChange(others.toSpliced(index - 1, 0, effect))}
                />
              )}
              {effects.length > least && (
                <IconButton
                  icon="close"
                  label={t`Remove the effect`}
                  onClick={() => onChange(others)}
                />
              )}
            </div>
            <EffectFields
              effect={effect}
              amounts={limits.amounts}
              onChange={(changed) => onChange(effects.with(index, changed))}
            />
          </div>
        );
      })}
      {effects.length < most && (
        <Menu
          label={t`Add an effect`}
          tone="plain"
          icon="plus"
          items={offering((added) => [...effects, added])}
        >
          {t`Add an effect`}
        </Menu>
      )}
      <Hint>{t`Up to ${most} effects, which happen in this order.`}</Hint>
    </>
  );
}
