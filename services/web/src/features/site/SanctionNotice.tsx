import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Sanction, SanctionKind } from '@/api/protocol';
import { useSanctions } from '@/api/site/useSanctions';
import { asEnd } from '@/game/refusals/sanctions';
import { Contact } from '@/game/site/Contact';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { useStoredList, writeStored } from '@/ui/stored';
import styles from './SanctionDialog.module.css';

const READ = 'sanctionsRead';
const READ_MAX = 200;

const WORDS: Record<SanctionKind, Record<'title' | 'meaning', MessageDescriptor>> = {
  warning: {
    title: msg`A moderator has warned you`,
    meaning: msg`You can still play and write. If it happens again, you may be muted or banned.`,
  },
  mute: {
    title: msg`A moderator has muted you`,
    meaning: msg`You can still play, but you cannot write to others.`,
  },
  ban: {
    title: msg`A moderator has banned you`,
    meaning: msg`You cannot play or write here while the ban lasts.`,
  },
};

/** Tells of each sanction that has not been read: of a ban on every visit, and of the others once. */
export function SanctionNotice() {
  const readBefore = useStoredList<number>(READ);
  const [bansRead, setBansRead] = useState<number[]>([]);
  const unread = useSanctions().filter(({ id }) => ![...readBefore, ...bansRead].includes(id));
  const sanction: Sanction | undefined = unread.find(({ kind }) => kind === 'ban') ?? unread[0];
  if (!sanction) return null;

  const { id, kind, reason, until } = sanction;
  const close = () =>
    kind === 'ban'
      ? setBansRead([...bansRead, id])
      : writeStored(READ, JSON.stringify([...readBefore, id].slice(-READ_MAX)));
  return (
    <Dialog key={id} title={t(WORDS[kind].title)} onClose={close}>
      {/* No button has the focus, since a key that was meant for the match would press it. */}
      <div tabIndex={-1} data-autofocus className={styles.words}>
        {reason && (
          <blockquote dir="auto" className={styles.reason}>
            {reason}
          </blockquote>
        )}
        <p>{t(WORDS[kind].meaning)}</p>
        {until !== null && <b>{t`It lasts until ${{ end: asEnd(until) }}.`}</b>}
        {until === null && kind !== 'warning' && <b>{t`It has no end.`}</b>}
        <Contact />
      </div>
      <Button tone="primary" onClick={close}>
        {t`I understand`}
      </Button>
    </Dialog>
  );
}
