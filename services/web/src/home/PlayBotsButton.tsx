import { Button } from '../ui/Button';
import type { useEntry } from './useEntry';

export function PlayBotsButton({ entry }: { entry: ReturnType<typeof useEntry> }) {
  return (
    <Button
      tone="primary"
      size="large"
      icon="bot"
      disabled={entry.pending}
      onClick={() =>
        entry.create({ name: 'Against bots', bots: ['normal', 'normal', 'normal'] }, true)
      }
    >
      Play against bots
    </Button>
  );
}
