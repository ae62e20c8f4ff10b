import { t } from '@lingui/core/macro';
import { CardPicture, SupplyPicture } from '@/game/art/pictures';
import { countOf, kindsOf } from '@/game/cards/bundle';
import { useTable } from '@/game/table/table';
import { supplyName } from '@/game/words/words';
import { classes } from '@/ui/classes';
import { Panel } from '@/ui/Panel';
import styles from './Bank.module.css';

/** With more, the players' rows need some of the bank's room. */
const ROOMY_SEATS_MAX = 4;

function HiddenCount({ isOut }: { isOut: boolean }) {
  if (isOut) return <span className={styles.out}>0</span>;
  return (
    <span role="img" aria-label={t`in stock`}>
      ?
    </span>
  );
}

export function Bank() {
  const { match, rules } = useTable();
  return (
    <Panel
      title={t`Bank`}
      aside={rules.hidden_bank && <small>{t`counts hidden`}</small>}
      compact
      className={classes(match.seats.length > ROOMY_SEATS_MAX && styles.slim)}
    >
      <ul data-anchor="bank" className={styles.piles}>
        {kindsOf(rules).map((supply) => (
          <li key={supply} title={supplyName(supply)}>
            <SupplyPicture supply={supply} size={24} label={supplyName(supply)} />
            {rules.hidden_bank ? (
              <HiddenCount isOut={countOf(match.bank, supply) === 0} />
            ) : (
              countOf(match.bank, supply)
            )}
          </li>
        ))}
        {!match.siege && (
          <li title={t`Development Cards`}>
            <CardPicture card="back" size={24} label={t`Development Cards`} />
            {match.deck_size}
          </li>
        )}
      </ul>
    </Panel>
  );
}
