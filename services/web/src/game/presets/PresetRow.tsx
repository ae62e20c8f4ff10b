import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useBuiltInMaps } from '@/game/maps/builtIn';
import { mapNamed } from '@/game/maps/facts';
import { roomModeName } from '@/game/modes/roomModes';
import { tooFewSeats } from '@/game/options/closed';
import { houseRules } from '@/game/options/houseRules';
import { modesOf } from '@/game/options/terms';
import { ShareButton } from '@/game/sharing/ShareButton';
import { seatCount } from '@/game/words/counts';
import { Button, IconButton } from '@/ui/Button';
import { Confirm } from '@/ui/Dialog';
import { TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Hint } from '@/ui/Hint';
import { asFacts } from '@/ui/language/formats';
import { NAME_CHARS_MAX, optionsOf, type Preset } from './preset';
import { presetPath } from './presetLink';
import styles from './Presets.module.css';
import { deletePreset, renamePreset } from './savedPresets';

function Rename({ preset, onDone }: { preset: Preset; onDone: () => void }) {
  const [name, setName] = useState(preset.name);
  const [problem, setProblem] = useState<string>();
  const rename = () => {
    const refused = renamePreset(preset, name.trim());
    setProblem(refused);
    if (!refused) onDone();
  };
  return (
    <Form inline onSubmit={rename}>
      <TextField
        label={t`New name`}
        autoFocus
        maxLength={NAME_CHARS_MAX}
        problem={problem}
        value={name}
        onChange={setName}
      />
      <Button type="submit">{t`Rename`}</Button>
    </Form>
  );
}

interface PresetRowProps {
  preset: Preset;
  seated: number;
  onApply: () => void;
}

export function PresetRow({ preset, seated, onApply }: PresetRowProps) {
  const [doing, setDoing] = useState<'rename' | 'delete' | null>(null);
  const [{ name }, options] = [preset, optionsOf(preset)];
  const map = mapNamed(options.map, useBuiltInMaps());
  const modes = map ? modesOf({ options, map }).map(roomModeName) : [t`A published map`];
  const closed = tooFewSeats(options.seats, seated);
  const done = () => setDoing(null);
  if (doing === 'rename')
    return (
      <li className={styles.preset}>
        <Rename preset={preset} onDone={done} />
      </li>
    );
  return (
    <li className={styles.preset}>
      <p className={styles.words}>
        <b dir="auto">{name}</b>
        <Hint>
          {closed ?? asFacts([...modes, seatCount(options.seats), ...houseRules(options)])}
        </Hint>
      </p>
      <div className={styles.actions}>
        <ShareButton
          iconOnly
          path={presetPath(preset)}
          label={t`Share ${name}`}
          title={t`Share ${name}`}
        />
        <IconButton icon="pencil" label={t`Rename ${name}`} onClick={() => setDoing('rename')} />
        <IconButton icon="trash" label={t`Delete ${name}`} onClick={() => setDoing('delete')} />
        <Button
          tone="primary"
          aria-label={t`Apply ${name}`}
          disabled={closed !== undefined}
          onClick={onApply}
        >
          {t`Apply`}
        </Button>
      </div>
      {doing === 'delete' && (
        <Confirm
          title={t`Delete this preset?`}
          action={t`Delete`}
          onConfirm={() => deletePreset(preset)}
          onClose={done}
        >
          {t`“${name}” goes from this browser. Links to it still work.`}
        </Confirm>
      )}
    </li>
  );
}
