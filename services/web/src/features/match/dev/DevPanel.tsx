import { IconButton } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { Panel } from '@/ui/Panel';
import { useStored, writeStored } from '@/ui/stored';
import { Tabs } from '@/ui/Tabs';
import { setPanelOpen } from './access';
import { BoardTools } from './BoardTools';
import styles from './DevPanel.module.css';
import { HandTools } from './HandTools';
import { MatchTools } from './MatchTools';
import { SeedTools } from './SeedTools';
import { TurnTools } from './TurnTools';
import { useTools } from './useTools';

const TITLE = 'Developer tools';
const TABS = { Turn: TurnTools, Hands: HandTools, Board: BoardTools, Match: MatchTools };
const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

function close() {
  document.querySelector<HTMLElement>('[data-dev-switch]')?.focus();
  setPanelOpen(false);
}

export function DevPanel({ className }: { className?: string }) {
  const { run, report } = useTools();
  const stored = useStored('devTab');
  const tab = TAB_NAMES.find((name) => name === stored) ?? 'Turn';
  const Tools = TABS[tab];
  return (
    <Panel
      title={TITLE}
      compact
      className={classes(styles.panel, className)}
      aside={<IconButton icon="close" size="small" label="Close" onClick={close} />}
    >
      <Tabs
        label="Kinds of tools"
        names={TAB_NAMES}
        current={tab}
        className={styles.tools}
        onChange={(name) => writeStored('devTab', name)}
      >
        <Tools run={run} />
      </Tabs>
      <div role="status" aria-label="Findings" className={styles.report}>
        {report.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </Panel>
  );
}

/** Of all the tools, only the seed's have a use once the match is over. */
export function EndPanel() {
  const { run } = useTools();
  return (
    <Panel title={TITLE} compact>
      <div className={styles.atEnd}>
        <SeedTools run={run} />
      </div>
    </Panel>
  );
}
