import { Icon } from '../../ui/Picture';
import styles from './HintCard.module.css';

/** In a new tab, so that the match keeps its seat. */
export function LearnLink() {
  return (
    <a href="/learn" target="_blank" rel="noopener" className={styles.learn}>
      <Icon name="book" size={17} />
      How to play
      <span className="visually-hidden"> (opens in a new tab)</span>
    </a>
  );
}
