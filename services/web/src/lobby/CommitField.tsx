import { useState } from 'react';
import { TextField } from '../ui/fields';

interface CommitFieldProps {
  label: string;
  value: string;
  maxLength: number;
  placeholder?: string;
  disabled?: boolean;
  onCommit: (text: string) => Promise<boolean>;
}

/** Shows the room's value, and sends a new one when the typing is over and not at each key. */
export function CommitField({ value, onCommit, ...field }: CommitFieldProps) {
  const [draft, setDraft] = useState<string | null>(null);
  const commit = async () => {
    if (draft !== null && draft.trim() !== value) await onCommit(draft.trim());
    setDraft(null);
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
