import { t } from '@lingui/core/macro';
import { Segmented, Switch } from '@/ui/fields';
import type { SetupChoices } from './choices';

interface SetupFieldsProps {
  value: SetupChoices;
  hasFrame: boolean;
  disabled?: boolean;
  onChange: (change: Partial<SetupChoices>) => void;
}

export function BoardFields({ value, hasFrame, disabled, onChange }: SetupFieldsProps) {
  return (
    <>
      <Segmented<SetupChoices['layout']>
        label={t`Layout`}
        choices={[
          {
            value: 'balanced',
            label: t`Balanced`,
            hint: t`Hexes of one kind do not touch, and no supply is scarce.`,
          },
          {
            value: 'shuffled',
            label: t`Shuffled`,
            hint: t`Anything goes, but 6s and 8s stay apart.`,
          },
        ]}
        disabled={disabled}
        value={value.layout}
        onChange={(layout) => onChange({ layout })}
      />
      <Segmented<SetupChoices['harbors']>
        label={t`Harbors`}
        hint={hasFrame ? undefined : t`This map has no printed frame.`}
        choices={[
          { value: 'shuffled', label: t`Shuffled` },
          { value: 'frame', label: t`Printed frame`, disabled: !hasFrame },
        ]}
        disabled={disabled}
        value={value.harbors}
        onChange={(harbors) => onChange({ harbors })}
      />
    </>
  );
}

export function HarborStartsField({
  value,
  disabled,
  onChange,
}: Omit<SetupFieldsProps, 'hasFrame'>) {
  if (value.start !== 'fair') return null;
  return (
    <Switch
      label={t`Starts at harbors`}
      hint={t`A Camp may start at a harbor.`}
      disabled={disabled}
      value={value.harbor_starts}
      onChange={(allowed) => onChange({ harbor_starts: allowed })}
    />
  );
}
