import { useState } from 'react';
import { http } from '@/api/http/http';
import { useReply } from '@/api/requests/useReply';
import { Balance } from '@/game/maps/Balance';
import { freshSeed } from '@/game/setup/choices';
import { SetupBoard } from '@/game/setup/SetupBoard';
import { Button } from '@/ui/Button';
import { Problem } from '@/ui/fields';
import { Empty } from '@/ui/PagedList';
import { Panel } from '@/ui/Panel';
import { useDebounced } from '@/ui/useDebounced';
import styles from './Editor.module.css';
import { asDealt } from './edits';
import type { MapDraft } from './useMapDraft';

const DEBOUNCE_MS = 500;

/** One way in which the server would fill in the map, or why it cannot. */
export function DraftPreview({ draft, className }: { draft: MapDraft; className?: string }) {
  const [seed, setSeed] = useState(freshSeed);
  // The name changes no deal.
  const text = JSON.stringify({ ...draft.file, name: undefined });
  const debounced = useDebounced(text, DEBOUNCE_MS);
  const blank = draft.file.hexes.length === 0;
  const dealt = useReply(blank || debounced !== text ? undefined : seed + debounced, () =>
    http.setup(`start=draft&seed=${seed}`, debounced),
  );
  const setup = blank ? undefined : dealt.value;
  return (
    <Panel
      title="Preview"
      className={className}
      aside={
        <Button icon="refresh" disabled={blank} onClick={() => setSeed(freshSeed())}>
          Reroll
        </Button>
      }
    >
      {blank && <Empty icon="island">Paint some land, and a deal of it will show here.</Empty>}
      <Problem>{dealt.refusal?.message}</Problem>
      {dealt.refusal?.retryable && <Button onClick={dealt.retry}>Try again</Button>}
      {setup && (
        <>
          <div aria-busy={dealt.pending} className={styles.deal}>
            <SetupBoard board={setup} starts={[]} label="Preview of the map" />
          </div>
          <Balance setup={setup} />
          <Button
            icon="lock"
            disabled={dealt.pending}
            onClick={() => draft.startFrom(asDealt(draft.file, setup))}
          >
            Fix the map to this deal
          </Button>
        </>
      )}
    </Panel>
  );
}
