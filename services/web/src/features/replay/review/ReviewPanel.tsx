import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Button } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { Icon } from '@/ui/Picture';
import styles from './Review.module.css';

interface ReviewPanelProps {
  isOpen: boolean;
  onToggle: () => void;
  className?: string;
  children: ReactNode;
}

/** One button opens and closes it, and so keeps the focus. */
export function ReviewPanel({ isOpen, onToggle, className, children }: ReviewPanelProps) {
  return (
    <section
      aria-label={t`Review`}
      className={classes(styles.panel, isOpen && styles.open, className)}
    >
      {isOpen && <h2>{t`Review`}</h2>}
      <Button
        tone={isOpen ? 'quiet' : 'primary'}
        size={isOpen ? 'small' : 'normal'}
        aria-label={isOpen ? t`Close the review` : undefined}
        aria-expanded={isOpen}
        className={styles.toggle}
        onClick={onToggle}
      >
        <Icon name={isOpen ? 'close' : 'search'} size={17} />
        {!isOpen && t`Review the match`}
      </Button>
      {isOpen && children}
    </section>
  );
}
