import { t } from '@lingui/core/macro';
import { useMemo, useState } from 'react';
import type { Refusal } from '@/api/protocol';
import { WatchButton } from '@/features/rooms/WatchButton';
import { refusalText } from '@/game/refusals/refusalText';
import { audienceIn } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { useQueryField } from '@/ui/history';
import { Note } from '@/ui/Note';
import { MessagePage } from '@/ui/page/Page';
import { Problem } from '@/ui/Problem';
import { Spectator } from './Spectator';

function PasswordPage({ why, onTry }: { why: Refusal; onTry: (password: string) => void }) {
  const [typed, setTyped] = useState('');
  return (
    <MessagePage icon="lock" title={t`This room has a password`}>
      <Form onSubmit={() => onTry(typed)}>
        <TextField
          label={t`Password`}
          type="password"
          autoFocus
          value={typed}
          onChange={setTyped}
        />
        {why.code === 'wrong_password' && <Problem>{refusalText(why)}</Problem>}
        <Button type="submit" tone="primary" size="large" disabled={!typed}>
          {t`Watch`}
        </Button>
      </Form>
    </MessagePage>
  );
}

export function WatchPage({ code }: { code: string }) {
  const hands = useQueryField('hands');
  // An object, so that trying the same password again is a new attempt.
  const [attempt, setAttempt] = useState<{ password?: string }>({});
  const request = useMemo(
    () => ({ room: code, audience: audienceIn(hands), ...attempt }),
    [code, hands, attempt],
  );

  const whenClosed = (why: Refusal) => {
    switch (why.code) {
      case 'password_required':
      case 'wrong_password':
        return <PasswordPage why={why} onTry={(password) => setAttempt({ password })} />;
      case 'unknown_room':
      case 'bad_code':
        return (
          <MessagePage icon="leave" title={t`There is no such room`}>
            <p>{t`It has closed, or the code ${code} is mistyped.`}</p>
            <Note>{t`A match that has been put aside can be watched once its players return.`}</Note>
          </MessagePage>
        );
      case 'room_closed':
        return (
          <MessagePage icon="leave" title={t`This room has closed`}>
            <p>{refusalText(why)}</p>
          </MessagePage>
        );
      default:
        return (
          <MessagePage icon="eye" title={t`You cannot watch this`}>
            <p>{refusalText(why)}</p>
            {request.audience.type === 'public' ? (
              <Button onClick={() => setAttempt({ ...attempt })}>{t`Try again`}</Button>
            ) : (
              <WatchButton code={code}>{t`Watch live, without hands`}</WatchButton>
            )}
          </MessagePage>
        );
    }
  };

  return <Spectator request={request} whenClosed={whenClosed} />;
}
