// The Works of a match: what each needs and costs, and who is building it.
import { plural, t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import type { WorkRule } from '@/api/protocol';
import { ColourBadge } from '@/game/art/pictures';
import { WorkPicture } from '@/game/art/scenarioPictures';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { useTable } from '@/game/table/table';
import { needText, workName } from '@/game/words/scenarios';
import { classes } from '@/ui/classes';
import { Dialog } from '@/ui/Dialog';
import { Icon } from '@/ui/Picture';
import { buildersOf, rulesOf } from './standing';
import styles from './Works.module.css';

function Builders({ rule }: { rule: WorkRule }) {
  const table = useTable();
  const all = rulesOf(table.rules, 'great_works')?.stages ?? 0;
  return buildersOf(table, rule).map(({ player: { seat, name, colour }, stages }) => {
    const label = t`${name}: ${stages} of ${all} stages`;
    return (
      <span key={seat} role="img" aria-label={label} title={label} className={styles.builder}>
        <ColourBadge colour={colour} size="1.1em" />
        <b>
          {stages}/{all}
        </b>
      </span>
    );
  });
}

/** `actionFor` gives what ends a Work's row. */
export function WorksList({ actionFor }: { actionFor?: (rule: WorkRule) => ReactNode }) {
  const table = useTable();
  const works = rulesOf(table.rules, 'great_works')?.works ?? [];
  return (
    <ul aria-label={t`The Works`} className={styles.list}>
      {works.map((rule) => {
        const { work, count, need, cost } = rule;
        const free = count - buildersOf(table, rule).length;
        const isMet = free > 0 && table.mine?.needs_met?.includes(work);
        return (
          <li key={work} className={styles.work}>
            <WorkPicture work={work} size={28} className={styles.picture} />
            <span className={styles.name}>
              <b>{workName(work)}</b>
              {free > 1 && <small>{plural(free, { other: '# free' })}</small>}
              <SupplyChips bundle={cost} />
            </span>
            <span className={classes(styles.need, isMet && styles.met)}>
              <Builders rule={rule} />
              {isMet && <Icon name="check" size="1em" label={t`You meet its need`} />}
              {free > 0 && needText(need)}
            </span>
            {actionFor?.(rule)}
          </li>
        );
      })}
    </ul>
  );
}

/** The Works in one row, which opens their list. Nothing in a match that has none. */
export function WorksStrip() {
  const works = rulesOf(useTable().rules, 'great_works')?.works;
  const [open, setOpen] = useState(false);
  if (!works) return null;
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className={styles.strip}
        onClick={() => setOpen(true)}
      >
        {works.map((rule) => (
          <span key={rule.work} title={workName(rule.work)}>
            <WorkPicture work={rule.work} size={24} label={workName(rule.work)} />
            <Builders rule={rule} />
          </span>
        ))}
      </button>
      {open && (
        <Dialog title={t`The Works`} onClose={() => setOpen(false)}>
          <p>{t`Each Work with what one stage costs, and what you need to claim it.`}</p>
          <WorksList />
        </Dialog>
      )}
    </>
  );
}
