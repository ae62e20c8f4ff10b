import { plural, t } from '@lingui/core/macro';
import { useRef, useState, type ReactNode } from 'react';
import { useAccount } from '@/api/account/session';
import { signOut } from '@/api/account/signOut';
import type { Account } from '@/api/protocol';
import { Wordmark } from '@/game/art/Wordmark';
import { Avatar } from '@/game/people/Avatar';
import { useRequestCount, useUnreadCount } from '@/game/people/contacts';
import { pathOf, SIGN_IN_PATH, signInPath } from '@/game/routes/routes';
import { unreadLabel } from '@/game/words/counts';
import { Button, IconButton } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { Count } from '@/ui/Count';
import { Dialog } from '@/ui/Dialog';
import { navigate, useAddress } from '@/ui/history';
import { LanguageMenu } from '@/ui/language/LanguageMenu';
import { Link } from '@/ui/Link';
import { Menu } from '@/ui/Menu';
import { FrameContext } from '@/ui/page/Page';
import { Icon } from '@/ui/Picture';
import { ThemeSwitch } from '@/ui/ThemeSwitch';
import { useMediaQuery } from '@/ui/useMediaQuery';
import {
  isWithin,
  MESSAGES,
  ownSections,
  PEOPLE,
  SECTIONS,
  WORKSHOP,
  type Section,
} from './sections';
import { SiteFooter } from './SiteFooter';
import styles from './SiteNavigation.module.css';
import { useOverflowCount } from './useOverflowCount';

/** The order in which they move into the menu. People stays, since it may show a count. */
const FOLDING = SECTIONS.filter((section) => section !== PEOPLE).reverse();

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
      title={iconOnly ? t(section.name) : undefined}
      aria-current={isWithin(section, useAddress()) ? 'page' : undefined}
      className={classes(styles.link, iconOnly && styles.alone)}
      onClick={onFollow}
    >
      <Icon name={section.icon} size={iconOnly ? 20 : '1.15em'} />
      <span className={classes(iconOnly && 'visually-hidden')}>{t(section.name)}</span>{' '}
      {section === MESSAGES && <Count of={unread} label={unreadLabel(unread)} corner={iconOnly} />}
      {section === PEOPLE && (
        <Count of={requests} label={plural(requests, { other: '# asking to be friends' })} />
      )}
    </Link>
  );
}

const linksTo = (sections: Section[], onFollow?: () => void) =>
  sections.map((section) => (
    <SectionLink key={section.path} section={section} onFollow={onFollow} />
  ));

/** `folded` are the sections that the header has no room for. */
function WorkshopMenu({ folded }: { folded: Section[] }) {
  const address = useAddress();
  const label = folded.length > 0 ? t`More` : t`Workshop`;
  const sections = [...folded, ...WORKSHOP];
  return (
    <Menu
      label={label}
      aria-current={sections.some((section) => isWithin(section, address)) || undefined}
      className={styles.link}
      items={sections.map(({ name, icon, path }) => ({ label: t(name), icon, href: path }))}
    >
      {label}
      <Icon name="chevronDown" size={14} />
    </Menu>
  );
}

function SiteLinks() {
  const bar = useRef<HTMLElement>(null);
  const folded = FOLDING.slice(0, useOverflowCount(bar, FOLDING.length)).reverse();
  return (
    <nav ref={bar} aria-label={t`Site`} className={styles.bar}>
      {linksTo(SECTIONS.filter((section) => !folded.includes(section)))}
      <WorkshopMenu folded={folded} />
    </nav>
  );
}

function SignInButton() {
  const address = useAddress();
  if (pathOf(address) === SIGN_IN_PATH) return null;
  return (
    <Button icon="person" onClick={() => navigate(signInPath(address))}>
      {t`Sign in`}
    </Button>
  );
}

function AccountMenu({ account }: { account: Account }) {
  const pages = ownSections(account).map(({ name, icon, path }) => ({
    label: t(name),
    icon,
    run: () => navigate(path),
  }));
  return (
    <Menu
      label={t`${{ name: account.user.name }}: your account`}
      items={[...pages, { label: t`Sign out`, icon: 'leave', run: signOut }]}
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
      <LanguageMenu />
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
        label={waiting > 0 ? plural(waiting, { other: 'Menu, # new' }) : t`Menu`}
        aria-haspopup="dialog"
        className={styles.counted}
        onClick={() => setOpen(true)}
      >
        <Count of={waiting} label={plural(waiting, { other: '# new' })} corner />
      </IconButton>
      {open && (
        <Dialog title={t`Menu`} onClose={close}>
          <nav aria-label={t`Site`} className={styles.menu}>
            {linksTo([...SECTIONS, ...WORKSHOP], close)}
          </nav>
          {account && (
            <nav aria-label={t`Your account`} className={classes(styles.menu, styles.own)}>
              {linksTo([MESSAGES, ...ownSections(account)], close)}
            </nav>
          )}
          <div className={styles.buttons}>
            {account ? (
              <Button icon="leave" onClick={signOut}>
                {t`Sign out`}
              </Button>
            ) : (
              <SignInButton />
            )}
            <ThemeSwitch worded />
            <LanguageMenu worded />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Puts the site's navigation into the header and the footer of every page within. */
export function SiteNavigation({ children }: { children: ReactNode }) {
  const isCramped = useMediaQuery('(width < 1180px)');
  const start = (
    <>
      <Wordmark />
      {!isCramped && <SiteLinks />}
    </>
  );
  const end = isCramped ? <SiteMenu /> : <SiteTools />;
  return <FrameContext value={{ start, end, footer: <SiteFooter /> }}>{children}</FrameContext>;
}
