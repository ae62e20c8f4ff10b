import { t } from '@lingui/core/macro';
import type { RoomOptions } from '@/api/protocol';
import { Tag } from '@/ui/Tag';
import styles from './HouseRuleList.module.css';
import { houseRules } from './houseRules';

export function HouseRuleList({ options }: { options: RoomOptions }) {
  return (
    <ul aria-label={t`House rules`} className={styles.rules}>
      {houseRules(options).map((rule) => (
        <li key={rule}>
          <Tag tone="notice">{rule}</Tag>
        </li>
      ))}
    </ul>
  );
}
