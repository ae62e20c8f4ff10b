import { countOf, SUPPLIES } from '../game/bundle';
import { SUPPLY_NAMES } from '../game/words';
import { Panel } from '../ui/Panel';
import { CardPicture, SupplyPicture } from '../ui/Picture';
import styles from './Bank.module.css';
import { useTable } from './table';

export function Bank() {
  const { match } = useTable();
  return (
    <Panel title="Bank" compact>
      <ul data-anchor="bank" className={styles.piles}>
        {SUPPLIES.map((supply) => (
          <li key={supply} title={SUPPLY_NAMES[supply]}>
            <SupplyPicture supply={supply} size={24} label={SUPPLY_NAMES[supply]} />
            {countOf(match.bank, supply)}
          </li>
        ))}
        <li title="Development Cards">
          <CardPicture card="back" size={24} label="Development Cards" />
          {match.deck_size}
        </li>
      </ul>
    </Panel>
  );
}
