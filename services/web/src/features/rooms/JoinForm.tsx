import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { NameField } from '@/game/entry/NameField';
import { useEnterRoom } from '@/game/entry/useEnterRoom';
import { useRefusalText } from '@/game/refusals/useRefusalText';
import { Button } from '@/ui/Button';
import { TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Problem } from '@/ui/Problem';
import { isSeatless, WatchButton } from './WatchButton';

export function JoinForm({ code, locked = false }: { code: string; locked?: boolean }) {
  const { join, pending, refusal } = useEnterRoom();
  const problem = useRefusalText(refusal);
  const [password, setPassword] = useState('');
  // An invite link does not say whether its room has a password: the first refusal does.
  const [asksPassword, setAsksPassword] = useState(locked);
  if (!asksPassword && refusal?.code === 'password_required') setAsksPassword(true);
  const seatless = isSeatless(refusal);

  return (
    <Form onSubmit={() => join(code, password || undefined)}>
      <NameField />
      {asksPassword && (
        <TextField
          label={t`Password`}
          type="password"
          autoFocus
          value={password}
          onChange={setPassword}
        />
      )}
      <Problem>{problem}</Problem>
      <Button type="submit" tone={seatless ? 'plain' : 'primary'} size="large" disabled={pending}>
        {t`Take a seat`}
      </Button>
      <WatchButton
        code={code}
        tone={seatless ? 'primary' : 'plain'}
        size={seatless ? 'large' : 'normal'}
      >
        {t`Watch instead`}
      </WatchButton>
    </Form>
  );
}
