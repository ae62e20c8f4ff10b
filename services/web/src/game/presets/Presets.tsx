import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { RoomOptions } from '@/api/protocol';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Note } from '@/ui/Note';
import { Problem } from '@/ui/Problem';
import { NAME_CHARS_MAX, optionsOf, presetOf } from './preset';
import { PresetRow } from './PresetRow';
import styles from './Presets.module.css';
import { isSaved, savePreset, useSavedPresets } from './savedPresets';

interface PresetsProps {
  options: RoomOptions;
  /** So many have a seat already. */
  seated: number;
  /** Offered as the name to save the options under. */
  name?: string;
  onApply: (options: RoomOptions) => void;
}

function SaveForm({ options, name: offered = '' }: PresetsProps) {
  const [typed, setTyped] = useState(offered);
  const [problem, setProblem] = useState<string>();
  const name = typed.trim();
  const save = () => {
    const refused = savePreset(presetOf(name, options));
    setProblem(refused);
    if (!refused) setTyped('');
  };
  return (
    <>
      <Form inline onSubmit={save}>
        <TextField
          label={t`Save the present options as`}
          placeholder={t`Friday night`}
          maxLength={NAME_CHARS_MAX}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" disabled={!name}>
          {isSaved(name) ? t`Replace` : t`Save`}
        </Button>
      </Form>
      <Problem>{problem}</Problem>
    </>
  );
}

/** A button, and the dialog in which presets are saved, applied and shared. */
export function Presets(props: PresetsProps) {
  const [open, setOpen] = useState(false);
  const presets = useSavedPresets();
  return (
    <>
      <Button size="small" icon="book" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t`Presets`}
      </Button>
      {open && (
        <Dialog title={t`Presets`} wide onClose={() => setOpen(false)}>
          <SaveForm {...props} />
          {presets.length > 0 && (
            <ul aria-label={t`Your presets`} className={styles.list}>
              {presets.map((preset) => (
                <PresetRow
                  key={preset.name}
                  preset={preset}
                  seated={props.seated}
                  onApply={() => {
                    setOpen(false);
                    props.onApply(optionsOf(preset));
                  }}
                />
              ))}
            </ul>
          )}
          <Note>
            {t`Presets stay in this browser. A preset’s link holds all of it, for a friend or for another device.`}
          </Note>
        </Dialog>
      )}
    </>
  );
}
