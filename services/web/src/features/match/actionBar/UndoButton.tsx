import { t } from '@lingui/core/macro';
import { useTable } from '@/game/table/table';
import { Button, IconButton } from '@/ui/Button';
import { useIsPhone } from '@/ui/useMediaQuery';
import { KEYS } from '../keyboard/keys';
import { movesOf } from '../state/legal';

export function UndoButton({ className }: { className?: string }) {
  const { match, play } = useTable();
  const phone = useIsPhone();
  const [undo] = movesOf(match.legal, 'undo');
  if (!undo) return null;
  const undoing = { className, 'aria-keyshortcuts': KEYS.undo, onClick: () => void play(undo) };
  return phone ? (
    <IconButton icon="undo" tone="plain" label={t`Undo`} {...undoing} />
  ) : (
    <Button icon="undo" size="small" title={t`Undo the last move`} {...undoing}>{t`Undo`}</Button>
  );
}
