import { CardPicture, SupplyPicture } from '@/game/art/pictures';
import { countOf, SUPPLIES } from '@/game/cards/bundle';
import { useTable } from '@/game/table/table';
import { SUPPLY_NAMES } from '@/game/words/words';
import { Panel } from '@/ui/Panel';
import styles from './Bank.module.css';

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
