import { useState } from 'react';
import { TextField } from './fields';

interface CommitFieldProps {
  label: string;
  hint?: string;
  value: string;
  maxLength?: number;
  placeholder?: string;
  inputMode?: 'numeric';
  problem?: string;
  disabled?: boolean;
  /** The typed text stays in the field until a promise that this returns has settled. */
  onCommit: (text: string) => unknown;
}

/** Shows the value in force, and commits a new one when the typing is over and not at each key. */
export function CommitField({ value, onCommit, ...field }: CommitFieldProps) {
  const [draft, setDraft] = useState<string | null>(null);
  const commit = async () => {
    if (draft !== null && draft.trim() !== value) await onCommit(draft.trim());
    // More may have been typed during the wait.
    setDraft((latest) => (latest === draft ? null : latest));
  };
  return (
    <TextField
      {...field}
      value={draft ?? value}
      onChange={setDraft}
      onBlur={() => void commit()}
      onKeyDown={(event) => event.key === 'Enter' && void commit()}
    />
  );
}
