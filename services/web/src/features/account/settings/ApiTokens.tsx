import { useRef, useState } from 'react';
import { api } from '@/api/account/api';
import type { ApiToken } from '@/api/protocol';
import { useAction } from '@/api/requests/useAction';
import { usePaged } from '@/api/requests/usePaged';
import { ConfirmButton } from '@/game/account/ConfirmButton';
import { Button } from '@/ui/Button';
import { asDay } from '@/ui/dates';
import { Hint, Problem, TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { PagedList } from '@/ui/PagedList';
import { Panel } from '@/ui/Panel';
import styles from './settings.module.css';

const PATH = '/me/api-tokens';
const LABEL_LENGTH_MAX = 64;

function FreshToken({ token }: { token: string }) {
  const code = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(token);
      setCopied(true);
    } catch {
      // A page without HTTPS has no clipboard. The reader copies the selection.
      if (code.current) getSelection()?.selectAllChildren(code.current);
    }
  };
  return (
    <div role="status" className={styles.fresh}>
      <b>Copy it now: it is not shown again.</b>
      <code ref={code}>{token}</code>
      <Button size="small" icon={copied ? 'check' : undefined} onClick={() => void copy()}>
        {copied ? 'Copied' : 'Copy the token'}
      </Button>
    </div>
  );
}

export function ApiTokens() {
  const tokens = usePaged<ApiToken>(PATH);
  const [label, setLabel] = useState('');
  const [fresh, setFresh] = useState<ApiToken | null>(null);
  const { run, pending, problem } = useAction();
  const create = async () => {
    setFresh(await api<ApiToken>('POST', PATH, { label }));
    setLabel('');
    tokens.reload();
  };
  const revoke = async (id: number) => {
    await api('DELETE', `${PATH}/${id}`);
    if (fresh?.id === id) setFresh(null);
    tokens.reload();
  };
  return (
    <Panel title="API tokens">
      <p className={styles.soft}>
        Your program sends one as <code>Authorization: Bearer …</code> to play as this account. It
        lasts until you revoke it.
      </p>
      <Form inline onSubmit={() => run(create)}>
        <TextField
          label="Label"
          placeholder="Where it will run"
          maxLength={LABEL_LENGTH_MAX}
          value={label}
          onChange={setLabel}
        />
        <Button type="submit" disabled={pending || !label.trim()}>
          Make a token
        </Button>
      </Form>
      <Problem>{problem}</Problem>
      {fresh?.token && <FreshToken key={fresh.id} token={fresh.token} />}
      <PagedList list={tokens} label="Tokens" empty={<Hint>This account has no tokens.</Hint>}>
        {({ id, label, created_at }) => (
          <li key={id} className={styles.token}>
            <span>
              <b dir="auto">{label}</b>
              <Hint>Made: {asDay(created_at)}</Hint>
            </span>
            <ConfirmButton label="Revoke" question="Revoke this token?" act={() => revoke(id)}>
              A program that uses it can no longer act as this account.
            </ConfirmButton>
          </li>
        )}
      </PagedList>
    </Panel>
  );
}
