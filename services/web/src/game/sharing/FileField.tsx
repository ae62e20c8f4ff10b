import { t } from '@lingui/core/macro';
import { useRef, useState } from 'react';
import { useAction } from '@/game/requests/useAction';
import { Button } from '@/ui/Button';
import { Problem } from '@/ui/Problem';

interface FileFieldProps {
  label: string;
  busyLabel: string;
  /** Its refusal is shown with the file's name. */
  load: (file: File) => Promise<void>;
}

export function FileField({ label, busyLabel, load }: FileFieldProps) {
  const input = useRef<HTMLInputElement>(null);
  const { run, pending, problem } = useAction();
  const [name, setName] = useState('');
  const check = (file: File) => {
    setName(file.name);
    run(() => load(file));
  };

  return (
    <>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Otherwise the same file, once mended, would not count as a change.
          target.value = '';
          if (file) check(file);
        }}
      />
      <Problem>{problem && t`${name}: ${problem}`}</Problem>
      <Button icon="upload" aria-busy={pending} onClick={() => input.current?.click()}>
        {pending ? busyLabel : label}
      </Button>
    </>
  );
}
