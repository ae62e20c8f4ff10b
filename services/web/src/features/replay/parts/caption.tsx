import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { linesOf } from '@/game/log/lines';
import { Who } from '@/game/log/Narration';
import { withFacts } from '@/game/log/stepFacts';
import type { Table } from '@/game/table/table';

/** A table's latest move in one line, to be shown within a `Narration`. */
export function captionOf(table: Table): ReactNode {
  const [latest] = withFacts(table.steps.slice(-1), table);
  if (!latest) return <Trans>Before the first move</Trans>;
  const { step } = latest;
  const who = <Who seat={step.seat} />;
  // The log passes over these.
  switch (step.move.type) {
    case 'accept':
      return <Trans>{who} accepted the offer</Trans>;
    case 'decline':
      return <Trans>{who} declined the offer</Trans>;
    case 'cancel_offer':
      return <Trans>{who} withdrew the offer</Trans>;
    case 'end_turn':
      return <Trans>{who} ended the turn</Trans>;
    default:
      return (
        linesOf(step, latest).find(({ isHeading }) => !isHeading)?.text ?? (
          <Trans>{who} made a choice</Trans>
        )
      );
  }
}
