import { t } from '@lingui/core/macro';
import type { ComponentProps } from 'react';
import { Hint } from '@/ui/Hint';
import type { IconName } from '@/ui/icons';
import { Icon } from '@/ui/Picture';
import styles from './picker.module.css';

interface PickerFieldProps extends ComponentProps<'button'> {
  icon: IconName;
  chosen: string;
  hint?: string;
}

/** Shows the map or the deck that is chosen, and opens the dialog for another. */
export function PickerField({ icon, chosen, hint, ...button }: PickerFieldProps) {
  return (
    <button type="button" aria-haspopup="dialog" className={styles.field} {...button}>
      <Icon name={icon} size={38} className={styles.icon} />
      <span className={styles.chosen}>
        <b>{chosen}</b>
        {hint && <Hint>{hint}</Hint>}
      </span>
      {!button.disabled && <span className={styles.change}>{t`Change`}</span>}
    </button>
  );
}
