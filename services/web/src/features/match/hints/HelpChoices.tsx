import { t } from '@lingui/core/macro';
import { useTable } from '@/game/table/table';
import { Switch } from '@/ui/fields';
import styles from './HintCard.module.css';
import { LearnLink } from './LearnLink';
import { showHints, useHintsOn } from './useHint';

export function HelpChoices() {
  const on = useHintsOn();
  return (
    <div className={styles.choices}>
      <LearnLink />
      {useTable().mine && <Switch label={t`Tips`} value={on} onChange={showHints} />}
    </div>
  );
}
