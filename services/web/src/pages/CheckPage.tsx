import { useRef, useState } from 'react';
import { checkClaim } from '@/game/dice/checks';
import { DiceCheck } from '@/game/dice/DiceCheck';
import { readRecordFile, type ReadRecord } from '@/game/dice/recordFile';
import { Button } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { Problem } from '@/ui/fields';
import { Page } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import { Icon } from '@/ui/Picture';
import styles from '@/game/dice/dice.module.css';

const RECORDS_SHOWN = 20;

interface Checked {
  name: string;
  /** Those that fail come first. */
  records: (ReadRecord & { number: number; passes: boolean })[];
}

function Results({ name, records }: Checked) {
  const several = records.length > 1;
  return (
    <>
      {several && (
        <p role="status">
          <b>
            {records.filter(({ passes }) => passes).length} of {records.length} records check out.
          </b>{' '}
          {records.length > RECORDS_SHOWN && `Here are ${RECORDS_SHOWN}, any that do not first.`}
        </p>
      )}
      {records.slice(0, RECORDS_SHOWN).map((record) => {
        const title = several ? `${name}, record ${record.number}` : name;
        return 'claim' in record ? (
          <DiceCheck
            key={title}
            title={title}
            claim={record.claim}
            reference={{ match: record.id }}
          />
        ) : (
          <Problem key={title}>{`${title}: ${record.problem}`}</Problem>
        );
      })}
    </>
  );
}

export function CheckPage() {
  const input = useRef<HTMLInputElement>(null);
  const [checked, setChecked] = useState<Checked>();
  const [hovering, setHovering] = useState(false);
  useTitle('Check the dice');

  const check = async (file: File | undefined) => {
    if (!file) return;
    const records = (await readRecordFile(file)).map((record, index) => ({
      ...record,
      number: index + 1,
      passes:
        'claim' in record && checkClaim(record.claim).every(({ result }) => result !== 'fails'),
    }));
    records.sort((a, b) => Number(a.passes) - Number(b.passes));
    setChecked({ name: file.name, records });
  };

  return (
    <Page>
      <div className={styles.page}>
        <div>
          <h1>Check the dice</h1>
          <p className={styles.soft}>
            A match’s record holds the secret that its dice came from. Your browser works out every
            roll again, and the file never leaves this device.
          </p>
        </div>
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
            Choose a record
          </Button>
          <p className={styles.soft}>
            Or drop one here. Every replay offers its record to download.
          </p>
        </div>
        {checked && <Results {...checked} />}
      </div>
    </Page>
  );
}
