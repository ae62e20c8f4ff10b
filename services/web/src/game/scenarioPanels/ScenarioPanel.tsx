import { moduleName } from '@/game/modules/modules';
import { useTable } from '@/game/table/table';
import { classes } from '@/ui/classes';
import styles from './ScenarioPanel.module.css';
import { SUMMARIES, type Fact } from './summary';
import { WorksList, WorksStrip } from './Works';

function Figure({ fact: { picture, value, caption, label, isUrgent } }: { fact: Fact }) {
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className={classes(styles.fact, isUrgent && styles.urgent)}
    >
      <b>
        {picture}
        {value}
      </b>
      {caption}
    </span>
  );
}

interface ScenarioPanelProps {
  /** As a strip, for a phone. */
  slim?: boolean;
  /** While something beside it needs the room, the Works are only named. */
  brief?: boolean;
  className?: string;
}

/** The scenario's goal, and how it stands. Nothing in a match without one. */
export function ScenarioPanel({ slim, brief, className }: ScenarioPanelProps) {
  const table = useTable();
  const name = table.board.scenario?.name;
  if (!name) return null;
  const { goal, facts, note } = SUMMARIES[name](table);
  const listsWorks = name === 'great_works' && !slim && !brief;
  return (
    <section
      aria-label={moduleName(name)}
      className={classes(styles.panel, slim && styles.slim, className)}
    >
      <h2 className={classes((slim || brief) && 'visually-hidden')}>{moduleName(name)}</h2>
      <p className={styles.goal}>{goal}</p>
      {facts && (
        <div className={styles.facts}>
          {facts.map((fact) => (
            <Figure key={fact.caption} fact={fact} />
          ))}
        </div>
      )}
      {listsWorks ? <WorksList /> : <WorksStrip />}
      {note && <p className={styles.note}>{note}</p>}
    </section>
  );
}
