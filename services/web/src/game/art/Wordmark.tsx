import { Link } from '@/ui/Link';
import { Picture } from '@/ui/Picture';
import { art } from './manifest';
import styles from './Wordmark.module.css';

export function Wordmark({ emblemOnly }: { emblemOnly?: boolean }) {
  return (
    <Link href="/" aria-label="Hexmoot home" className={styles.wordmark}>
      <Picture size="1.4em">
        <art.Emblem />
      </Picture>
      {!emblemOnly && 'Hexmoot'}
    </Link>
  );
}
