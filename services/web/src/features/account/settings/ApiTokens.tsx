import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { request } from '@/api/account/request';
import type { ApiToken } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { useList } from '@/api/requests/useList';
import { ConfirmButton } from '@/game/requests/ConfirmButton';
import { PagedList } from '@/game/requests/PagedList';
import { useAction } from '@/game/requests/useAction';
import { Button } from '@/ui/Button';
import { asDay } from '@/ui/dates';
import { TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Hint } from '@/ui/Hint';
import { Note } from '@/ui/Note';
import { Panel } from '@/ui/Panel';
import { Problem } from '@/ui/Problem';
import { ShownOnce } from '@/ui/ShownOnce';
import styles from './settings.module.css';

export function ApiTokens() {
  const tokens = useList('/me/api-tokens', {});
  const limits = useLimits();
  const [label, setLabel] = useState('');
  const [fresh, setFresh] = useState<ApiToken | null>(null);
  const { run, pending, problem } = useAction();
  const create = async () => {
    setFresh(await request('post', '/me/api-tokens', { body: { label } }));
    setLabel('');
    tokens.reload();
  };
  const revoke = async (id: number) => {
    await request('delete', '/me/api-tokens/{id}', { params: { path: { id } } });
    if (fresh?.id === id) setFresh(null);
    tokens.reload();
  };
  return (
    <Panel title={t`API tokens`}>
      <Note>
        <Trans>
          Your program sends one as <code>Authorization: Bearer …</code> to play as this account. It
          lasts until you revoke it.
        </Trans>
      </Note>
      <Form inline onSubmit={() => run(create)}>
        <TextField
          label={t`Label`}
          placeholder={t`Where it will run`}
          maxLength={limits?.label_chars}
          value={label}
          onChange={setLabel}
        />
        <Button type="submit" disabled={pending || !label.trim()}>
          {t`Make a token`}
        </Button>
      </Form>
      <Problem>{problem}</Problem>
      {fresh?.token && (
        <ShownOnce key={fresh.id} thing="token" text={fresh.token} label={t`Copy the token`} />
      )}
      <PagedList
        list={tokens}
        label={t`Tokens`}
        empty={<Hint>{t`This account has no tokens.`}</Hint>}
      >
        {({ id, label, created_at }) => (
          <li key={id} className={styles.token}>
            <span>
              <b dir="auto">{label}</b>
              <Hint>{t`Made: ${{ day: asDay(created_at) }}`}</Hint>
            </span>
            <ConfirmButton
              label={t`Revoke`}
              question={t`Revoke this token?`}
              act={() => revoke(id)}
            >
              {t`A program that uses it can no longer act as this account.`}
            </ConfirmButton>
          </li>
        )}
      </PagedList>
    </Panel>
  );
}
