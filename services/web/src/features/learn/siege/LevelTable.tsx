import { t } from '@lingui/core/macro';
import type { SiegeRules } from '@/api/protocol';
import { DiePicture } from '@/game/art/pictures';
import styles from './LevelTable.module.css';

export function LevelTable({ siege }: { siege: SiegeRules }) {
  const rewards = {
    [siege.power_level]: t`The power`,
    [siege.capital_level]: t`The Capital, if first`,
    [siege.levels.length]: t`The Capital for good, if first`,
  };
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="col">{t`Level`}</th>
          <th scope="col">{t`Goods`}</th>
          <th scope="col">{t`Highest red die for a Boon`}</th>
          <th scope="col">{t`Also brings`}</th>
        </tr>
      </thead>
      <tbody>
        {siege.levels.map(({ cost, draws_up_to: red }, index) => (
          <tr key={index}>
            <th scope="row">{index + 1}</th>
            <td>{cost}</td>
            <td>
              <DiePicture red face={red} size={26} label={t`red ${red}`} />
            </td>
            <td>{rewards[index + 1]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
