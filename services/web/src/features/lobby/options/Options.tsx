import { useState } from 'react';
import { classes } from '@/ui/classes';
import { Hint } from '@/ui/fields';
import { Panel } from '@/ui/Panel';
import { Tabs } from '@/ui/Tabs';
import { BoardOptions } from './BoardOptions';
import { CardOptions } from './CardOptions';
import styles from './Options.module.css';
import { RuleOptions } from './RuleOptions';
import { TableOptions } from './TableOptions';
import type { SettingsForm } from './useSettings';

const GROUPS = { Table: TableOptions, Board: BoardOptions, Rules: RuleOptions, Cards: CardOptions };

type GroupName = keyof typeof GROUPS;

export function Options({ form, className }: { form: SettingsForm; className?: string }) {
  const [group, setGroup] = useState<GroupName>('Table');
  const Group = GROUPS[group];
  return (
    <Panel title="Options" className={classes(styles.options, className)}>
      <Tabs
        label="Groups of options"
        names={Object.keys(GROUPS) as GroupName[]}
        current={group}
        className={styles.group}
        onChange={setGroup}
      >
        <Group {...form} />
      </Tabs>
      <Hint>
        {form.disabled
          ? 'Only the host can change these.'
          : 'Changing an option clears the ready marks.'}
      </Hint>
    </Panel>
  );
}
