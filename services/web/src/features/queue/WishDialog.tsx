import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Wish } from '@/api/protocol';
import { NameField } from '@/game/entry/NameField';
import { useHasSiege } from '@/game/modes/useHasSiege';
import { QUEUE_PATH } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Form } from '@/ui/Form';
import { navigate } from '@/ui/history';
import { WaitList } from './WaitList';
import { rememberedWish, rememberWish, setTicketWish, withoutFixed, type Wishes } from './wish';
import styles from './WishDialog.module.css';
import { WishFields } from './WishFields';

function queueFor(wish: Wish) {
  setTicketWish(wish);
  navigate(QUEUE_PATH);
}

export function WishDialog({ onClose }: { onClose: () => void }) {
  const [chosen, setChosen] = useState(rememberedWish);
  const wishes: Wishes = useHasSiege() ? chosen : { ...chosen, mode: 'classic' };
  const queue = () => {
    rememberWish(wishes);
    queueFor(withoutFixed(wishes));
  };
  return (
    <Dialog title={t`Play now`} wide onClose={onClose}>
      <div className={styles.columns}>
        <Form onSubmit={queue}>
          <NameField />
          <WishFields wishes={wishes} onChange={setChosen} />
          <Button type="submit" tone="gold" size="large">
            {t`Find a match`}
          </Button>
        </Form>
        <WaitList onJoin={queueFor} />
      </div>
    </Dialog>
  );
}
