import { plural, t } from '@lingui/core/macro';
import type { Proposal } from '@/api/protocol';
import { Button } from '@/ui/Button';
import { Hint } from '@/ui/Hint';
import { Notice } from '@/ui/Note';
import styles from './queue.module.css';
import { setTicketWish } from './wish';
import { describeWish } from './wishWords';

function headline({ kind: { seats }, undecided, wish }: Proposal): string {
  if (!wish)
    return plural(undecided, {
      one: 'This match starts if # more player agrees:',
      other: 'This match starts if # more players agree:',
    });
  if (undecided > 0) return t`Enough people wait for this match, if all agree:`;
  return plural(
    { others: seats - 1 },
    {
      one: '# player is ready to start this match with you:',
      other: '# players are ready to start this match with you:',
    },
  );
}

/** The nearest match that those who wait could fill. */
export function ProposalOffer({ proposal }: { proposal: Proposal }) {
  const { kind, undecided, wish } = proposal;
  return (
    <Notice className={styles.proposal}>
      <p role="alert">
        {headline(proposal)} <b>{describeWish(kind)}</b>
      </p>
      {wish && (
        <>
          <Button tone="gold" size="large" onClick={() => setTicketWish(wish)}>
            {undecided > 0 ? t`Agree to start with ${{ seats: kind.seats }}` : t`Start this match`}
          </Button>
          <Hint>{t`You keep your place, and we keep looking for the match that you chose.`}</Hint>
        </>
      )}
    </Notice>
  );
}
