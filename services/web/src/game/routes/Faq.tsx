import { Panel } from '@/ui/Panel';
import { Icon } from '@/ui/Picture';
import styles from './Faq.module.css';
import { pageAt } from './pages';

/** The questions that `pages.json` has for the page at this path. */
export function Faq({ path }: { path: string }) {
  return (
    <Panel title="Questions">
      <div>
        {pageAt(path)?.faq.map(({ question, answer }) => (
          <details key={question} className={styles.entry}>
            <summary>
              {question}
              <Icon name="chevronDown" />
            </summary>
            <p>{answer}</p>
          </details>
        ))}
      </div>
    </Panel>
  );
}
