import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useAction } from '@/game/requests/useAction';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { TextArea } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Problem } from '@/ui/Problem';
import { organise } from './organise';

export function AnnounceDialog({ id, onClose }: { id: number; onClose: () => void }) {
  const [text, setText] = useState('');
  const { run, pending, problem } = useAction();
  const announce = () => organise(id, { type: 'announce', text: text.trim() }).then(onClose);
  return (
    <Dialog title={t`Make an announcement`} onClose={onClose}>
      <Form onSubmit={() => run(announce)}>
        <TextArea
          data-autofocus
          label={t`Announcement`}
          hint={t`It is shown on this page, and to the entrants wherever they are.`}
          value={text}
          onChange={setText}
        />
        <Problem>{problem}</Problem>
        <Button type="submit" tone="primary" icon="send" disabled={pending || !text.trim()}>
          {t`Announce`}
        </Button>
      </Form>
    </Dialog>
  );
}
