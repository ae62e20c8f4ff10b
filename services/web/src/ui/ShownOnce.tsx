import { t } from '@lingui/core/macro';
import { CopyButton, type CopyButtonProps } from './CopyButton';
import { Notice } from './Note';
import styles from './ShownOnce.module.css';

/** A secret that the server has just made, and will not tell again. */
export function ShownOnce(secret: Pick<CopyButtonProps, 'thing' | 'text' | 'label'>) {
  return (
    <Notice role="status" className={styles.secret}>
      <b>{t`Copy it now: it is not shown again.`}</b>
      <code>{secret.text}</code>
      <CopyButton {...secret} />
    </Notice>
  );
}
