import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { useSession } from '@/game/room/session';
import { Button, IconButton } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Note } from '@/ui/Note';
import styles from './dice.module.css';

const DIGITS_SHOWN = 8;

/** The room's commitment to its dice: its first digits, which open the whole and what it means. */
export function Commitment({ iconOnly }: { iconOnly?: boolean }) {
  const { proof, played_on: playedOn } = useSession().room;
  const { commitment } = proof;
  const [open, setOpen] = useState(false);
  const digits = commitment.slice(0, DIGITS_SHOWN);
  const opening = { 'aria-haspopup': 'dialog' as const, onClick: () => setOpen(true) };
  return (
    <>
      {iconOnly ? (
        <IconButton icon="seal" label={t`Dice sealed: ${digits}`} {...opening} />
      ) : (
        <Button tone="quiet" size="small" icon="seal" {...opening}>
          <Trans>
            Dice sealed: <code>{digits}</code>
          </Trans>
        </Button>
      )}
      {open && (
        <Dialog title={t`The dice are sealed`} onClose={() => setOpen(false)}>
          <p>{t`The server has committed to a secret. This is its SHA-256:`}</p>
          <output aria-label={t`Commitment`} className={styles.digest}>
            {commitment}
          </output>
          <p>
            {playedOn
              ? t`Every roll, draw and steal after move ${{ from: playedOn.moves }} follows from the secret. The moves up to there are those of another match.`
              : t`As each player gets ready, their browser adds a random nonce. The seats and every roll, draw and steal follow from the secret and the nonces, so neither the server nor a player can choose them.`}
          </p>
          <Note>
            {t`At the end the secret is revealed, and your browser works them all out again.`}
          </Note>
        </Dialog>
      )}
    </>
  );
}
