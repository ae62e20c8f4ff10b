import { useState } from 'react';
import { NAME_LENGTH_MAX } from '@/api/account/playerName';
import { useEnterRoom } from '@/game/entry/useEnterRoom';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Problem, Switch, TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';

export function CreateRoomDialog({ onClose }: { onClose: () => void }) {
  const { create, pending, refusal } = useEnterRoom();
  const [name, setName] = useState('');
  const [listed, setListed] = useState(false);
  const [password, setPassword] = useState('');
  return (
    <Dialog title="Create a room" onClose={onClose}>
      <Form
        onSubmit={() =>
          create({
            name: name.trim() || undefined,
            public: listed,
            password: password || undefined,
          })
        }
      >
        <TextField
          label="Room name"
          placeholder="Named after you, if left empty"
          maxLength={NAME_LENGTH_MAX}
          value={name}
          onChange={setName}
        />
        <TextField
          label="Password"
          type="password"
          autoComplete="new-password"
          placeholder="None"
          value={password}
          onChange={setPassword}
        />
        <Switch label="Public: anybody can find it" value={listed} onChange={setListed} />
        <Problem>{refusal?.message}</Problem>
        <Button type="submit" tone="primary" size="large" disabled={pending}>
          Open the room
        </Button>
      </Form>
    </Dialog>
  );
}
