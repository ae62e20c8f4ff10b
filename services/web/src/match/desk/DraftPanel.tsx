import type { ReactNode } from 'react';
import { IconButton } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import { useDraft } from '../draft';

interface DraftPanelProps {
  title: string;
  /** Beside the title. */
  remark?: ReactNode;
  children: ReactNode;
}

/** A panel for a move that the player may think better of. */
export function DraftPanel({ title, remark, children }: DraftPanelProps) {
  const { begin } = useDraft();
  return (
    <Panel
      title={title}
      compact
      aside={
        <>
          {remark}
          <IconButton icon="close" size="small" label="Close" onClick={() => begin()} />
        </>
      }
    >
      {children}
    </Panel>
  );
}
