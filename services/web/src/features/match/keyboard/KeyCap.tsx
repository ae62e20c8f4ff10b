import styles from './keyboard.module.css';

/** The key of the button that it stands in, shown while the player uses the keyboard. */
export function KeyCap({ name }: { name: string }) {
  return <kbd aria-hidden data-key={name} className={styles.cap} />;
}
