import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { request } from '@/api/account/request';
import type { Announcement } from '@/api/protocol';
import { ActionButton } from '@/game/requests/ActionButton';
import { useAction } from '@/game/requests/useAction';
import { Button } from '@/ui/Button';
import { Segmented, TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Panel } from '@/ui/Panel';
import { Problem } from '@/ui/Problem';
import styles from '../parts/operator.module.css';
import { asDayAndTime, DAY, HOUR, spanChoices, WEEK } from '../parts/times';
import { NOTICE_CHARS_MAX, ShownNotice } from './ShownNotice';

export function AnnouncementForm({ current }: { current: Announcement | null }) {
  const [text, setText] = useState('');
  const [minutes, setMinutes] = useState(HOUR);
  const { run, pending, problem, problemAt } = useAction('text');
  const announce = () =>
    request('put', '/site/announcement', { body: { text, minutes } }).then(() => setText(''));
  return (
    <Panel title={t`Announcement`}>
      {current && (
        <ShownNotice text={current.text} when={t`Until ${{ time: asDayAndTime(current.until) }}`}>
          <ActionButton size="small" act={() => request('delete', '/site/announcement')}>
            {t`Take it down`}
          </ActionButton>
        </ShownNotice>
      )}
      <Form onSubmit={() => run(announce)}>
        <TextField
          label={t`What to announce`}
          hint={t`Every open page shows it at once, in place of any earlier one.`}
          maxLength={NOTICE_CHARS_MAX}
          value={text}
          problem={problemAt('text')}
          onChange={setText}
        />
        <Segmented
          label={t`For how long`}
          choices={spanChoices(10, HOUR, DAY, WEEK)}
          value={minutes}
          onChange={setMinutes}
        />
        <Problem>{problem}</Problem>
        <div className={styles.line}>
          <Button type="submit" tone="primary" disabled={pending || !text.trim()}>
            {t`Announce`}
          </Button>
        </div>
      </Form>
    </Panel>
  );
}
