import type { ReactNode } from 'react';
import { IconButton } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import { useDraft } from '../draft';

/** A panel for a move that the player may think better of. */
export function DraftPanel({ title, children }: { title: string; children: ReactNode }) {
  const { begin } = useDraft();
  return (
    <Panel
      title={title}
      compact
      aside={<IconButton icon="close" size="small" label="Close" onClick={() => begin()} />}
    >
      {children}
    </Panel>
  );
}
