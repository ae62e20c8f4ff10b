import { useRef, type ReactNode } from 'react';
import type { IconName } from '../art/manifest';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Picture';
import { ThemeSwitch } from '../ui/ThemeSwitch';
import { useIsPhone } from '../ui/useMediaQuery';
import { navigate } from './navigation';
import styles from './Page.module.css';
import { SiteLinks, SiteMenu } from './SiteNavigation';
import { Wordmark } from './Wordmark';

/** The frame of every page but the match, which needs the whole screen. */
export function Page({ tools, children }: { tools?: ReactNode; children: ReactNode }) {
  const main = useRef<HTMLElement>(null);
  const isPhone = useIsPhone();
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
        {!isPhone && <SiteLinks />}
        <div className={styles.tools}>
          {tools}
          {isPhone ? <SiteMenu /> : <ThemeSwitch />}
        </div>
      </header>
      <main id="content" ref={main} tabIndex={-1} className={styles.main}>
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
