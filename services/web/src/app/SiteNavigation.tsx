import { useState } from 'react';
import type { IconName } from '../art/manifest';
import { IconButton } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Picture';
import { ThemeSwitch } from '../ui/ThemeSwitch';
import { Link } from './Link';
import { LEARN_PATH, PLANNER_PATH, TV_PATH, useRoute, type Route } from './navigation';
import styles from './SiteNavigation.module.css';

/** A section added here appears in the header and in the phone's menu. */
const SECTIONS: { page: Route['page']; path: string; name: string; icon: IconName }[] = [
  { page: 'home', path: '/', name: 'Play', icon: 'dice' },
  { page: 'tv', path: TV_PATH, name: 'Watch', icon: 'tv' },
  { page: 'planner', path: PLANNER_PATH, name: 'Setup planner', icon: 'map' },
  { page: 'learn', path: LEARN_PATH, name: 'How to play', icon: 'book' },
];

function Sections({ className, onFollow }: { className?: string; onFollow?: () => void }) {
  const current = useRoute().page;
  return (
    <nav aria-label="Site" className={className}>
      {SECTIONS.map(({ page, path, name, icon }) => (
        <Link
          key={page}
          href={path}
          aria-current={page === current ? 'page' : undefined}
          className={styles.link}
          onClick={onFollow}
        >
          <Icon name={icon} size="1.15em" />
          {name}
        </Link>
      ))}
    </nav>
  );
}

export function SiteLinks() {
  return <Sections className={styles.bar} />;
}

export function SiteMenu() {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <IconButton icon="more" label="Menu" aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Menu" onClose={close}>
          <Sections className={styles.menu} onFollow={close} />
          <ThemeSwitch worded />
        </Dialog>
      )}
    </>
  );
}
