import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { request } from '@/api/account/request';
import type { Maintenance } from '@/api/protocol';
import { ActionButton } from '@/game/requests/ActionButton';
import { useAction } from '@/game/requests/useAction';
import { Button } from '@/ui/Button';
import { Segmented, TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Note } from '@/ui/Note';
import { Panel } from '@/ui/Panel';
import { Problem } from '@/ui/Problem';
import styles from '../parts/operator.module.css';
import { asDayAndTime, HOUR, spanChoices } from '../parts/times';
import { NOTICE_CHARS_MAX, ShownNotice } from './ShownNotice';

function PlanForm() {
  const [text, setText] = useState('');
  const [startsIn, setStartsIn] = useState(30);
  const [lasts, setLasts] = useState(15);
  const { run, pending, problem, problemAt } = useAction('text');
  const body = { text, starts_in_minutes: startsIn, lasts_minutes: lasts };
  return (
    <Form onSubmit={() => run(() => request('put', '/site/maintenance', { body }))}>
      <Segmented
        label={t`Starts in`}
        choices={[{ value: 0, label: t`Now` }, ...spanChoices(10, 30, HOUR)]}
        value={startsIn}
        onChange={setStartsIn}
      />
      <Segmented
        label={t`Lasts`}
        choices={spanChoices(5, 15, HOUR, 4 * HOUR)}
        value={lasts}
        onChange={setLasts}
      />
      <TextField
        label={t`What to tell people (optional)`}
        maxLength={NOTICE_CHARS_MAX}
        value={text}
        problem={problemAt('text')}
        onChange={setText}
      />
      <Problem>{problem}</Problem>
      <div className={styles.line}>
        <Button type="submit" tone="primary" disabled={pending}>{t`Start the countdown`}</Button>
      </div>
    </Form>
  );
}

export function MaintenanceForm({ current }: { current: Maintenance | null }) {
  return (
    <Panel title={t`Maintenance`}>
      <Note>{t`No match starts from now until the maintenance ends. Running matches go on.`}</Note>
      {current ? (
        <ShownNotice
          text={current.text}
          when={t`From ${{ start: asDayAndTime(current.starts_at) }} until ${{ end: asDayAndTime(current.ends_at) }}`}
        >
          <ActionButton size="small" act={() => request('delete', '/site/maintenance')}>
            {t`Call it off`}
          </ActionButton>
        </ShownNotice>
      ) : (
        <PlanForm />
      )}
    </Panel>
  );
}
