import { useEffect, useState, type ReactNode } from 'react';
import { cappedBy, NOTHING } from '../game/bundle';
import { DraftContext, EMPTY_DRAFT, isMoot, momentOf, type Draft } from './draft';
import { useTable } from './table';

export function DraftProvider({ children }: { children: ReactNode }) {
  const { match, mine } = useTable();
  const moment = momentOf(match);
  const [held, setHeld] = useState({ moment, draft: EMPTY_DRAFT });
  if (held.moment !== moment || isMoot(held.draft.task, match))
    setHeld({ moment, draft: EMPTY_DRAFT });

  useEffect(() => {
    const cancel = ({ key }: KeyboardEvent) => {
      if (key === 'Escape') setHeld((before) => ({ ...before, draft: EMPTY_DRAFT }));
    };
    addEventListener('keydown', cancel);
    return () => removeEventListener('keydown', cancel);
  }, []);

  // The hand may shrink under a draft, when an earlier offer is taken up.
  const draft = { ...held.draft, give: cappedBy(held.draft.give, mine?.hand?.supplies ?? NOTHING) };
  const begin = (start?: Partial<Draft>) =>
    setHeld({ moment, draft: { ...EMPTY_DRAFT, ...start } });
  const change = (changed: Partial<Draft>) => begin({ ...draft, ...changed });
  return <DraftContext value={{ ...draft, begin, change }}>{children}</DraftContext>;
}
