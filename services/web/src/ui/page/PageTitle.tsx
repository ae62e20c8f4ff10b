import type { ReactNode } from 'react';
import styles from './PageTitle.module.css';
import { useTitle } from './useTitle';

interface PageTitleProps {
  title: string;
  lead?: string;
  /** Controls, at the end of the title's line. */
  children?: ReactNode;
}

/** A page's heading, which names its tab too. */
export function PageTitle({ title, lead, children }: PageTitleProps) {
  useTitle(title);
  return (
    <div className={styles.title}>
      <div>
        <h1>{title}</h1>
        {lead && <p>{lead}</p>}
      </div>
      {children}
    </div>
  );
}
