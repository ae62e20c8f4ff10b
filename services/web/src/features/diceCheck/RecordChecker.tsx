import { t } from '@lingui/core/macro';
import { useRef, useState } from 'react';
import { checkClaim, type Finding } from '@/game/dice/checks';
import styles from '@/game/dice/dice.module.css';
import { DiceCheck } from '@/game/dice/DiceCheck';
import type { ReadRecord } from '@/game/dice/recordClaim';
import { readRecordFile } from '@/game/dice/recordFile';
import { Button } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { Note } from '@/ui/Note';
import { Icon } from '@/ui/Picture';
import { Problem } from '@/ui/Problem';

const RECORDS_SHOWN = 20;

const WORST_FIRST: Finding['result'][] = ['fails', 'unknown', 'holds'];

interface Checked {
  name: string;
  /** Those that fail come first. */
  records: (ReadRecord & { number: number; verdict: Finding['result'] })[];
}

function Results({ name, records }: Checked) {
  const [failed = 0, partly = 0, passed = 0] = WORST_FIRST.map(
    (result) => records.filter(({ verdict }) => verdict === result).length,
  );
  const several = records.length > 1;
  return (
    <>
      {several && (
        <p role="status">
          <b>{t`Records that check out: ${passed}. With no fault, but not checked in full: ${partly}. That fail: ${failed}.`}</b>{' '}
          {records.length > RECORDS_SHOWN &&
            t`Showing ${{ shown: RECORDS_SHOWN }}, with any failures first.`}
        </p>
      )}
      {records.slice(0, RECORDS_SHOWN).map((record) => {
        const title = several ? t`${name}, record ${{ number: record.number }}` : name;
        return 'claim' in record ? (
          <DiceCheck
            key={title}
            title={title}
            claim={record.claim}
            reference={{ match: record.id }}
          />
        ) : (
          <Problem key={title}>{t`${{ name: title }}: ${{ problem: record.problem }}`}</Problem>
        );
      })}
    </>
  );
}

export function RecordChecker() {
  const input = useRef<HTMLInputElement>(null);
  const [checked, setChecked] = useState<Checked>();
  const [hovering, setHovering] = useState(false);

  const check = async (file: File | undefined) => {
    if (!file) return;
    const records = (await readRecordFile(file)).map((record, index) => ({
      ...record,
      number: index + 1,
      verdict: 'claim' in record ? checkClaim(record.claim).verdict : 'fails',
    }));
    records.sort((a, b) => WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict));
    setChecked({ name: file.name, records });
  };

  return (
    <>
      <div
        className={classes(styles.drop, hovering && styles.hovering)}
        onDragOver={(event) => {
          event.preventDefault();
          setHovering(true);
        }}
        onDragLeave={() => setHovering(false)}
        onDrop={(event) => {
          event.preventDefault();
          setHovering(false);
          void check(event.dataTransfer.files[0]);
        }}
      >
        <Icon name="dice" size={44} />
        <input
          ref={input}
          type="file"
          hidden
          onChange={({ target }) => {
            void check(target.files?.[0]);
            // Otherwise the same file, once changed, would not count as a new choice.
            target.value = '';
          }}
        />
        <Button tone="primary" size="large" icon="upload" onClick={() => input.current?.click()}>
          {t`Choose a record`}
        </Button>
        <Note>{t`Or drop one here. Every replay offers its record to download.`}</Note>
      </div>
      {checked && <Results {...checked} />}
    </>
  );
}
