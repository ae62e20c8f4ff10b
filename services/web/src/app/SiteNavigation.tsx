import { useState, type ReactNode } from 'react';
import { useAccount } from '@/api/account/session';
import { signOut } from '@/api/account/signOut';
import type { Account } from '@/api/protocol';
import { Wordmark } from '@/game/art/Wordmark';
import { Avatar } from '@/game/people/Avatar';
import { useRequestCount, useUnreadCount } from '@/game/people/contacts';
import { signInPath, useRoute } from '@/game/routes/routes';
import { Button, IconButton } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { Count } from '@/ui/Count';
import { Dialog } from '@/ui/Dialog';
import { navigate, useAddress } from '@/ui/history';
import { Link } from '@/ui/Link';
import { Menu } from '@/ui/Menu';
import { HeaderContext } from '@/ui/page/Page';
import { Icon } from '@/ui/Picture';
import { ThemeSwitch } from '@/ui/ThemeSwitch';
import { useMediaQuery } from '@/ui/useMediaQuery';
import { isWithin, MESSAGES, ownSections, PEOPLE, SECTIONS, type Section } from './sections';
import styles from './SiteNavigation.module.css';

interface SectionLinkProps {
  section: Section;
  iconOnly?: boolean;
  onFollow?: () => void;
}

function SectionLink({ section, iconOnly, onFollow }: SectionLinkProps) {
  const [unread, requests] = [useUnreadCount(), useRequestCount()];
  return (
    <Link
      href={section.path}
      title={iconOnly ? section.name : undefined}
      aria-current={isWithin(section, useAddress()) ? 'page' : undefined}
      className={classes(styles.link, iconOnly && styles.alone)}
      onClick={onFollow}
    >
      <Icon name={section.icon} size={iconOnly ? 20 : '1.15em'} />
      <span className={classes(iconOnly && 'visually-hidden')}>{section.name}</span>{' '}
      {section === MESSAGES && <Count of={unread} what="unread" corner={iconOnly} />}
      {section === PEOPLE && <Count of={requests} what="asking to be friends" />}
    </Link>
  );
}

const linksTo = (sections: Section[], onFollow?: () => void) =>
  sections.map((section) => (
    <SectionLink key={section.path} section={section} onFollow={onFollow} />
  ));

function SiteLinks() {
  return (
    <nav aria-label="Site" className={styles.bar}>
      {linksTo(SECTIONS)}
    </nav>
  );
}

function SignInButton() {
  const address = useAddress();
  if (useRoute().page === 'signIn') return null;
  return (
    <Button icon="person" onClick={() => navigate(signInPath(address))}>
      Sign in
    </Button>
  );
}

function AccountMenu({ account }: { account: Account }) {
  const pages = ownSections(account).map(({ name, icon, path }) => ({
    label: name,
    icon,
    run: () => navigate(path),
  }));
  return (
    <Menu
      label={`${account.user.name}: your account`}
      items={[...pages, { label: 'Sign out', icon: 'leave', run: signOut }]}
    >
      <Avatar user={account.user} size={28} withStatus />
      <bdi className={styles.name}>{account.user.name}</bdi>
    </Menu>
  );
}

/** The end of a wide header. */
function SiteTools() {
  const account = useAccount();
  return (
    <>
      <ThemeSwitch />
      {account && <SectionLink section={MESSAGES} iconOnly />}
      {account ? <AccountMenu account={account} /> : <SignInButton />}
    </>
  );
}

/** All of the above, where the header has room for one button. */
function SiteMenu() {
  const account = useAccount();
  const waiting = useUnreadCount() + useRequestCount();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <IconButton
        icon="more"
        label={waiting > 0 ? `Menu, ${waiting} new` : 'Menu'}
        aria-haspopup="dialog"
        className={styles.counted}
        onClick={() => setOpen(true)}
      >
        <Count of={waiting} what="new" corner />
      </IconButton>
      {open && (
        <Dialog title="Menu" onClose={close}>
          <nav aria-label="Site" className={styles.menu}>
            {linksTo(SECTIONS, close)}
          </nav>
          {account && (
            <nav aria-label="Your account" className={classes(styles.menu, styles.own)}>
              {linksTo([MESSAGES, ...ownSections(account)], close)}
            </nav>
          )}
          <div className={styles.buttons}>
            {account ? (
              <Button icon="leave" onClick={signOut}>
                Sign out
              </Button>
            ) : (
              <SignInButton />
            )}
            <ThemeSwitch worded />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Puts the site's navigation into the header of every page within. */
export function SiteNavigation({ children }: { children: ReactNode }) {
  const isCramped = useMediaQuery('(width < 1180px)');
  const start = (
    <>
      <Wordmark />
      {!isCramped && <SiteLinks />}
    </>
  );
  const end = isCramped ? <SiteMenu /> : <SiteTools />;
  return <HeaderContext value={{ start, end }}>{children}</HeaderContext>;
}
