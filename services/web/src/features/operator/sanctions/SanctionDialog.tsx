import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { request } from '@/api/account/request';
import type { SanctionKind, SanctionTarget } from '@/api/protocol';
import { useAction } from '@/game/requests/useAction';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import dialogStyles from '@/ui/Dialog.module.css';
import { Segmented, Switch, TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Note } from '@/ui/Note';
import { Problem } from '@/ui/Problem';
import { showToast } from '@/ui/toasts';
import { reloadAfterAct } from '../parts/reload';
import { DAY, HOUR, MONTH, spanChoices, WEEK } from '../parts/times';
import { sanctionWords } from './sanctionWords';

const REASON_CHARS_MAX = 500;

export interface Suspect {
  target: SanctionTarget;
  name: string;
  /** Whether the server still knows their network address. */
  hasAddress?: boolean;
}

interface SanctionDialogProps extends Suspect {
  kind: SanctionKind;
  onClose: () => void;
}

export function SanctionDialog({ kind, target, name, hasAddress, onClose }: SanctionDialogProps) {
  const [reason, setReason] = useState('');
  const [minutes, setMinutes] = useState<number | undefined>(DAY);
  const [byAddress, setByAddress] = useState(true);
  const { run, pending, problem, problemAt } = useAction('reason');
  const words = sanctionWords(kind, name);
  const offersAddress = !!hasAddress && kind !== 'warning';

  const impose = async () => {
    const body = { kind, target, reason, minutes, by_address: offersAddress && byAddress };
    await request('post', '/sanctions', { body });
    onClose();
    reloadAfterAct();
    const text = t`You can undo this in the log.`;
    showToast({ key: 'sanction', icon: 'check', title: words.done, text });
  };

  return (
    <Dialog wide title={words.title} onClose={onClose}>
      <Note>{words.effect}</Note>
      <Form onSubmit={() => run(impose)}>
        <TextField
          label={t`Reason`}
          data-autofocus
          hint={t`The person will read it, but will not see your name.`}
          maxLength={REASON_CHARS_MAX}
          value={reason}
          problem={problemAt('reason')}
          onChange={setReason}
        />
        <Segmented<number | undefined>
          label={t`For how long`}
          choices={[...spanChoices(HOUR, DAY, WEEK, MONTH), { value: undefined, label: t`No end` }]}
          value={minutes}
          onChange={setMinutes}
        />
        {offersAddress && (
          <Switch
            label={t`Also their network address, for up to a day`}
            hint={t`This stops them from coming back in another browser. It also reaches other guests at that address, as in a school or a household.`}
            value={byAddress}
            onChange={setByAddress}
          />
        )}
        <Problem>{problem}</Problem>
        <div className={dialogStyles.buttons}>
          <Button onClick={onClose}>{t`Cancel`}</Button>
          <Button type="submit" tone="danger" disabled={pending || !reason.trim()}>
            {words.verb}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
