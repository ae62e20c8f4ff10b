import { useId, useRef, type ComponentProps } from 'react';
import type { IconName } from './icons';
import { Button } from './Button';
import { classes } from './classes';
import { Link } from './Link';
import styles from './Menu.module.css';
import { Icon } from './Picture';

const GAP_PX = 4;

export interface MenuItem {
  label: string;
  /** Where the label is not in the language of the page. */
  lang?: string;
  icon: IconName;
  run: () => void;
}

/** Leads to one of the client's pages. */
type MenuLink = Omit<MenuItem, 'run'> & { href: string };

interface MenuProps extends ComponentProps<typeof Button> {
  label: string;
  items: (MenuItem | MenuLink | false)[];
}

function Item({ item, onChosen }: { item: MenuItem | MenuLink; onChosen: () => void }) {
  const look = {
    lang: item.lang,
    children: (
      <>
        <Icon name={item.icon} />
        {item.label}
      </>
    ),
  };
  if ('href' in item) return <Link href={item.href} onClick={onChosen} {...look} />;
  const run = () => {
    onChosen();
    item.run();
  };
  return <button type="button" onClick={run} {...look} />;
}

/** A button that opens a few more. The browser closes them on Escape, and on a click elsewhere. */
export function Menu({ label, items, className, children, ...button }: MenuProps) {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);

  const close = () => list.current?.hidePopover();

  // It opens towards the middle of the screen, where there is room.
  const placeBy = ({ top, bottom, left, right }: DOMRect) => {
    const { clientWidth: width, clientHeight: height } = document.documentElement;
    const [low, late] = [top > height / 2, right > width / 2];
    const inset = [
      low ? null : bottom + GAP_PX,
      late ? width - right : null,
      low ? height - top + GAP_PX : null,
      late ? null : left,
    ];
    list.current?.style.setProperty(
      'inset',
      inset.map((px) => (px === null ? 'auto' : `${px}px`)).join(' '),
    );
    // A list longer than that room scrolls.
    list.current?.style.setProperty(
      'max-height',
      `${(low ? top : height - bottom) - 2 * GAP_PX}px`,
    );
  };

  return (
    <>
      <Button
        tone="quiet"
        aria-label={label}
        popoverTarget={id}
        icon={children ? undefined : 'dots'}
        className={classes(!children && styles.dots, className)}
        onClick={(event) => placeBy(event.currentTarget.getBoundingClientRect())}
        {...button}
      >
        {children}
      </Button>
      <div id={id} ref={list} popover="auto" className={styles.list}>
        {items.map((item) => item && <Item key={item.label} item={item} onChosen={close} />)}
      </div>
    </>
  );
}
