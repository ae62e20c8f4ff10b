import type { Step } from './steps/step';
import styles from './Steps.module.css';

/** A whole lesson. The pictures show what the words say, and so are not read out. */
export function Steps({ label, steps }: { label: string; steps: Step[] }) {
  return (
    <ol aria-label={label} className={styles.steps}>
      {steps.map(({ title, text, picture, details }) => (
        <li key={title} className={styles.step}>
          <div aria-hidden className={styles.picture}>
            {picture}
          </div>
          <p>
            <b>{title}</b> {text.join(' ')}
          </p>
          {details}
        </li>
      ))}
    </ol>
  );
}
