import { useRef, type ReactNode } from 'react';
import type { IconName } from '../art/manifest';
import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import { Icon } from '../ui/Picture';
import { useMediaQuery } from '../ui/useMediaQuery';
import { navigate } from './navigation';
import styles from './Page.module.css';
import { SiteLinks, SiteMenu, SiteTools } from './SiteNavigation';
import { Wordmark } from './Wordmark';

interface PageProps {
  tools?: ReactNode;
  /** For lists and forms, whose lines would be too long at the full width. */
  narrow?: boolean;
  children: ReactNode;
}

/** The frame of every page but the match, which needs the whole screen. */
export function Page({ tools, narrow, children }: PageProps) {
  const main = useRef<HTMLElement>(null);
  const isCramped = useMediaQuery('(width < 1180px)');
  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <a
          href="#content"
          className={styles.skip}
          onClick={(event) => {
            event.preventDefault();
            main.current?.focus();
          }}
        >
          Skip to the content
        </a>
        <Wordmark />
        {!isCramped && <SiteLinks />}
        <div className={styles.tools}>
          {tools}
          {isCramped ? <SiteMenu /> : <SiteTools />}
        </div>
      </header>
      <main
        id="content"
        ref={main}
        tabIndex={-1}
        className={classes(styles.main, narrow && styles.narrow)}
      >
        {children}
      </main>
    </div>
  );
}

interface MessagePageProps {
  icon: IconName;
  title: string;
  /** In place of the plain way home. */
  exit?: ReactNode;
  children?: ReactNode;
}

/** A page with one thing to say or ask, and a way home. */
export function MessagePage({ icon, title, exit, children }: MessagePageProps) {
  return (
    <Page>
      <div className={styles.message}>
        <Icon name={icon} size={56} className={styles.icon} />
        <h1>{title}</h1>
        {children}
        {exit ?? (
          <Button tone="quiet" onClick={() => navigate('/')}>
            Back to the home page
          </Button>
        )}
      </div>
    </Page>
  );
}
