import { useRef, useState } from 'react';
import { http } from '@/api/http/http';
import type { MapFile } from '@/api/protocol';
import { Button } from '@/ui/Button';
import { Problem } from '@/ui/fields';

export function MapFileField({ onLoad }: { onLoad: (file: MapFile) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const [checking, setChecking] = useState(false);
  const [problem, setProblem] = useState<string>();

  const check = async (file: File) => {
    setProblem(undefined);
    setChecking(true);
    const reply = await http.checkMapFile(file);
    setChecking(false);
    if (reply.ok) onLoad(reply.value);
    else setProblem(`${file.name}: ${reply.refusal.message}`);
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
          if (file) void check(file);
        }}
      />
      <Problem>{problem}</Problem>
      <Button icon="upload" aria-busy={checking} onClick={() => input.current?.click()}>
        {checking ? 'Checking the map…' : 'Load a map file'}
      </Button>
    </>
  );
}
