import type { ReactNode } from 'react';
import { classes } from '../classes';
import { Note } from '../Note';
import styles from './PageHeading.module.css';
import { useTitle } from './useTitle';

interface PageHeadingProps {
  title: ReactNode;
  lead?: string;
  className?: string;
  /** Controls, at the end of the title's line. */
  children?: ReactNode;
}

export function PageHeading({ title, lead, className, children }: PageHeadingProps) {
  return (
    <div className={classes(styles.heading, className)}>
      <div className={styles.words}>
        <h1>{title}</h1>
        {lead && <Note>{lead}</Note>}
      </div>
      {children}
    </div>
  );
}

/** A page's heading, which names its tab too. */
export function PageTitle(props: PageHeadingProps & { title: string }) {
  useTitle(props.title);
  return <PageHeading {...props} />;
}
