import { t } from '@lingui/core/macro';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { MainOptions } from '@/game/options/MainOptions';
import { Presets } from '@/game/presets/Presets';
import { useSession } from '@/game/room/session';
import { Button } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { Hint } from '@/ui/Hint';
import { Panel } from '@/ui/Panel';
import { Tabs } from '@/ui/Tabs';
import { BoardOptions } from './BoardOptions';
import { CardOptions } from './CardOptions';
import styles from './Options.module.css';
import { RuleOptions } from './RuleOptions';
import { TableOptions } from './TableOptions';
import type { SettingsForm } from './useSettings';

const GROUPS = { table: TableOptions, board: BoardOptions, rules: RuleOptions, cards: CardOptions };

type GroupName = keyof typeof GROUPS;

function MoreOptions({ form }: { form: SettingsForm }) {
  const [group, setGroup] = useState<GroupName | null>(null);
  const part = useRef<HTMLDivElement>(null);
  const Group = group && GROUPS[group];
  const toggle = () => {
    flushSync(() => setGroup(group ? null : 'table'));
    part.current?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <div ref={part} className={classes(styles.more, group && styles.unfolded)}>
      <Button icon="sliders" aria-expanded={group !== null} onClick={toggle}>
        {t`More options`}
      </Button>
      {group && Group && (
        <Tabs
          label={t`Groups of options`}
          names={{ table: t`Room`, board: t`Board`, rules: t`Rules`, cards: t`Cards` }}
          current={group}
          className={styles.group}
          onChange={setGroup}
        >
          <Group {...form} />
        </Tabs>
      )}
    </div>
  );
}

export function Options({ form, className }: { form: SettingsForm; className?: string }) {
  const { room } = useSession();
  const { roomDraft, options, disabled, replace } = form;
  return (
    <Panel
      title={t`Options`}
      className={classes(styles.options, className)}
      aside={
        !disabled && (
          <Presets
            options={options}
            seated={room.players.length}
            onApply={(preset) => void replace(preset)}
          />
        )
      }
    >
      <div className={styles.scrolled}>
        {roomDraft && (
          <MainOptions
            roomDraft={roomDraft}
            alone={room.dev_tools}
            disabled={disabled}
            onChange={(changed) => void replace(changed)}
          />
        )}
        <MoreOptions form={form} />
      </div>
      <Hint>
        {disabled
          ? t`Only the host can change these.`
          : t`Changing an option clears the ready marks.`}
      </Hint>
    </Panel>
  );
}
