import type { MouseEvent } from 'react';
import { art } from '../art/manifest';
import { Picture } from '../ui/Picture';
import { navigate } from './navigation';
import styles from './Wordmark.module.css';

function goHome(event: MouseEvent) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  navigate('/');
}

export function Wordmark({ emblemOnly }: { emblemOnly?: boolean }) {
  return (
    <a href="/" aria-label="Hexmoot home" className={styles.wordmark} onClick={goHome}>
      <Picture size="1.4em">
        <art.Emblem />
      </Picture>
      {!emblemOnly && 'Hexmoot'}
    </a>
  );
}
