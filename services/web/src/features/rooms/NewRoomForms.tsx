// The last part of the dialog for a new room: who else may come, or how well the bots play.
import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import type { BotLevel, RoomOptions } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { BotLevelField } from '@/game/entry/BotLevelField';
import { useEnterRoom } from '@/game/entry/useEnterRoom';
import { refusalText } from '@/game/refusals/refusalText';
import { Button } from '@/ui/Button';
import { Switch, TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Problem } from '@/ui/Problem';
import styles from './NewRoom.module.css';

export interface CreationListener {
  /** Called with the new room's code, on the way there. */
  onCreated?: (code: string) => void;
}

interface EntryFormProps extends CreationListener {
  action: string;
  onSubmit: (entry: ReturnType<typeof useEnterRoom>) => void;
  children: ReactNode;
}

function EntryForm({ action, onSubmit, onCreated, children }: EntryFormProps) {
  const entry = useEnterRoom(onCreated);
  return (
    <Form onSubmit={() => onSubmit(entry)}>
      {children}
      <div className={styles.go}>
        <Problem>{refusalText(entry.refusal)}</Problem>
        <Button type="submit" tone="primary" size="large" disabled={entry.pending}>
          {action}
        </Button>
      </div>
    </Form>
  );
}

export function BotsForm({ options }: { options: RoomOptions }) {
  const [level, setLevel] = useState<BotLevel>('normal');
  return (
    <EntryForm action={t`Start match`} onSubmit={({ playBots }) => playBots(options, level)}>
      <BotLevelField value={level} onChange={setLevel} />
    </EntryForm>
  );
}

export function RoomForm({ options, onCreated }: CreationListener & { options: RoomOptions }) {
  const limits = useLimits();
  const [name, setName] = useState('');
  const [listed, setListed] = useState(false);
  const [password, setPassword] = useState('');
  return (
    <EntryForm
      action={t`Create the room`}
      onCreated={onCreated}
      onSubmit={({ create }) =>
        create({
          name: name.trim() || undefined,
          public: listed,
          password: password || undefined,
          options,
        })
      }
    >
      <TextField
        label={t`Room name`}
        placeholder={t`Named after you, if left empty`}
        maxLength={limits?.name_chars}
        value={name}
        onChange={setName}
      />
      <TextField
        label={t`Password`}
        type="password"
        autoComplete="new-password"
        placeholder={t({ context: 'password', message: 'None' })}
        value={password}
        onChange={setPassword}
      />
      <Switch label={t`Public: anybody can find it`} value={listed} onChange={setListed} />
    </EntryForm>
  );
}
