import { useId, type KeyboardEvent, type ReactNode } from 'react';
import styles from './Tabs.module.css';

interface TabsProps<Name extends string> {
  label: string;
  names: Name[];
  current: Name;
  onChange: (name: Name) => void;
  /** The class of the panel, which holds the children. */
  className?: string;
  children: ReactNode;
}

export function Tabs<Name extends string>(props: TabsProps<Name>) {
  const { label, names, current, onChange, className, children } = props;
  const id = useId();
  const index = names.indexOf(current);

  const step = (event: KeyboardEvent) => {
    const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    const name = wanted === undefined ? undefined : names.at(wanted % names.length);
    if (name === undefined) return;
    event.preventDefault();
    onChange(name);
    document.getElementById(id + name)?.focus();
  };

  return (
    <>
      <div role="tablist" aria-label={label} className={styles.tabs} onKeyDown={step}>
        {names.map((name) => (
          <button
            key={name}
            id={id + name}
            type="button"
            role="tab"
            aria-selected={name === current}
            aria-controls={id}
            tabIndex={name === current ? 0 : -1}
            onClick={() => onChange(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div
        id={id}
        role="tabpanel"
        aria-labelledby={id + current}
        tabIndex={0}
        className={className}
      >
        {children}
      </div>
    </>
  );
}
