import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Button } from '@/ui/Button';
import { asMoment } from '@/ui/dates';
import { Dialog } from '@/ui/Dialog';
import { Hint } from '@/ui/Hint';
import { Problem } from '@/ui/Problem';
import styles from './ConflictDialog.module.css';
import type { Version } from './useKeptDraft';

export interface Conflict<File> {
  saved: Version<File>;
  draft: File;
  pending: boolean;
  problem?: string;
  onCopy: () => void;
  onRevert: () => void;
  onOverwrite: () => void;
  onClose: () => void;
}

interface ConflictDialogProps<File> extends Conflict<File> {
  words: Record<'title' | 'bothKept' | 'keepSaved' | 'savedLost', string>;
  /** A picture, and a paragraph under it. */
  show: (file: File) => ReactNode;
  download: (file: File) => void;
}

/** The choice between a draft and what has been saved from elsewhere since it began. */
export function ConflictDialog<File>({
  words,
  saved,
  draft,
  show,
  download,
  pending,
  problem,
  ...on
}: ConflictDialogProps<File>) {
  const version = (title: string, file: File) => (
    <section aria-label={title} className={styles.version}>
      <h3>{title}</h3>
      {show(file)}
      <Button size="small" tone="quiet" icon="download" onClick={() => download(file)}>
        {t`Download`}
      </Button>
    </section>
  );
  return (
    <Dialog title={words.title} wide onClose={on.onClose}>
      <p>{t`It has been saved from another tab or device since this draft began.`}</p>
      <div className={styles.versions}>
        {version(t`Saved ${{ when: asMoment(saved.updated_at) }}`, saved.content)}
        {version(t`Your draft`, draft)}
      </div>
      <Problem>{problem}</Problem>
      <div className={styles.choices}>
        <Button tone="primary" disabled={pending} onClick={on.onCopy}>
          {t`Save my draft as a copy`}
        </Button>
        <Hint>{words.bothKept}</Hint>
        <Button disabled={pending} onClick={on.onRevert}>
          {words.keepSaved}
        </Button>
        <Hint>{t`You go on editing the saved version. Undo brings your draft back.`}</Hint>
        <Button tone="danger" disabled={pending} onClick={on.onOverwrite}>
          {t`Overwrite it with my draft`}
        </Button>
        <Hint>{words.savedLost}</Hint>
      </div>
    </Dialog>
  );
}
