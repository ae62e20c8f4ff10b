import { plural, t } from '@lingui/core/macro';
import { useState } from 'react';
import { request } from '@/api/account/request';
import type { Invitation } from '@/api/protocol';
import { useList } from '@/api/requests/useList';
import { ActionButton } from '@/game/requests/ActionButton';
import { PagedList } from '@/game/requests/PagedList';
import { useAction } from '@/game/requests/useAction';
import { SIGN_IN_PATH } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { Segmented, TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Hint } from '@/ui/Hint';
import { Panel } from '@/ui/Panel';
import { Problem } from '@/ui/Problem';
import { ShownOnce } from '@/ui/ShownOnce';
import styles from '../parts/operator.module.css';
import { asDayAndTime, DAY, MONTH, spanChoices, WEEK } from '../parts/times';

const USES = [1, 5, 25, 100];

const linkOf = (token: string) => `${location.origin}${SIGN_IN_PATH}#invitation=${token}`;

export function Invitations() {
  const invitations = useList('/invitations', {});
  const [label, setLabel] = useState('');
  const [uses, setUses] = useState(1);
  const [minutes, setMinutes] = useState(WEEK);
  const [made, setMade] = useState<Invitation>();
  const { run, pending, problem, problemAt } = useAction('label');

  const invite = async () => {
    setMade(await request('post', '/invitations', { body: { label, uses, days: minutes / DAY } }));
    setLabel('');
    invitations.reload();
  };
  const revoke = async (id: number) => {
    await request('delete', '/invitations/{id}', { params: { path: { id } } });
    if (made?.id === id) setMade(undefined);
    invitations.reload();
  };

  return (
    <Panel title={t`Invitations`}>
      <Form onSubmit={() => run(invite)}>
        <TextField
          label={t`Whom it is for`}
          hint={t`Only operators see this.`}
          value={label}
          problem={problemAt('label')}
          onChange={setLabel}
        />
        <Segmented
          label={t`Accounts it can make`}
          choices={USES.map((value) => ({ value, label: String(value) }))}
          value={uses}
          onChange={setUses}
        />
        <Segmented
          label={t`For how long`}
          choices={spanChoices(DAY, WEEK, MONTH)}
          value={minutes}
          onChange={setMinutes}
        />
        <Problem>{problem}</Problem>
        <div className={styles.line}>
          <Button type="submit" tone="primary" disabled={pending || !label.trim()}>
            {t`Make an invitation`}
          </Button>
        </div>
      </Form>
      {made?.token && (
        <ShownOnce key={made.id} thing="link" text={linkOf(made.token)} label={t`Copy link`} />
      )}
      <PagedList
        list={invitations}
        label={t`Invitations`}
        empty={<Hint>{t`No invitation is open.`}</Hint>}
      >
        {({ id, label: invited, uses_left: count, expires_at }) => (
          <li key={id} className={styles.row}>
            <div className={styles.words}>
              <bdi className={styles.name}>{invited}</bdi>
              <p className={styles.details}>
                <span>{plural(count, { one: '# use left', other: '# uses left' })}</span>
                <span>{t`Until ${{ time: asDayAndTime(expires_at) }}`}</span>
              </p>
            </div>
            <ActionButton size="small" act={() => revoke(id)}>{t`Revoke`}</ActionButton>
          </li>
        )}
      </PagedList>
    </Panel>
  );
}
