import { t } from '@lingui/core/macro';
import { LEARN_PATH, LEARN_SIEGE_PATH } from '@/game/routes/routes';
import { useTable } from '@/game/table/table';
import { NewTabLink } from '@/ui/NewTabLink';
import { Icon } from '@/ui/Picture';
import styles from './HintCard.module.css';

export function LearnLink({ iconOnly }: { iconOnly?: boolean }) {
  const path = useTable().match.siege ? LEARN_SIEGE_PATH : LEARN_PATH;
  return (
    <NewTabLink href={path} className={styles.learn}>
      <Icon name="book" size={iconOnly ? 22 : 17} />
      <span className={iconOnly ? 'visually-hidden' : undefined}>{t`How to play`}</span>
    </NewTabLink>
  );
}
