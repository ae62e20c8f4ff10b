// Puts a match's moves and events into sentences, to be drawn within a `Narration`.

import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Dice, SeenStep } from '@/api/protocol';
import { eventText } from './eventLines';
import { moveText } from './moveLines';
import { Roll, TimedOut, Who } from './Narration';
import type { StepFacts } from './stepFacts';

export interface Line {
  text: ReactNode;
  isHeading?: boolean;
}

export function linesOf(step: SeenStep, facts: StepFacts): Line[] {
  const who = <Who seat={step.seat} />;
  return [
    {
      text: step.timed_out && (
        <Trans>
          {who} <TimedOut>ran out of time</TimedOut>
        </Trans>
      ),
    },
    { text: moveText(step, facts) },
    ...step.events.map((event) => ({
      text: eventText(event, step, facts),
      isHeading: event.type === 'turn_began',
    })),
  ].filter(({ text }) => Boolean(text));
}

/** How the order of play was decided, if by dice. A seat that tied has more than one roll. */
export function foundingLines(rollsBySeat: Dice[][]): Line[] {
  if (rollsBySeat.length === 0) return [];
  const rolled = rollsBySeat.flatMap((rolls, seat) =>
    rolls.map((dice, index) => {
      const [who, roll] = [<Who seat={seat} />, <Roll dice={dice} />];
      return {
        text:
          index === 0 ? (
            <Trans>
              {who} rolled {roll}
            </Trans>
          ) : (
            <Trans>
              {who} tied, and then rolled {roll}
            </Trans>
          ),
      };
    }),
  );
  return [{ text: t`Founding roll`, isHeading: true }, ...rolled];
}
