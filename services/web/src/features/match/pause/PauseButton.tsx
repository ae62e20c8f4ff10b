import { t } from '@lingui/core/macro';
import { useSession } from '@/game/room/session';
import { useTable } from '@/game/table/table';
import { IconButton } from '@/ui/Button';

export function PauseButton({ onAsked }: { onAsked?: () => void }) {
  const { room, agreed_pause, send } = useSession();
  const { mine } = useTable();
  if (room.rated || room.tournament || !mine || mine.standing.forfeited) return null;
  const ask = () => {
    onAsked?.();
    void send({ type: 'pause', agree: true });
  };
  return (
    <IconButton
      icon="pause"
      label={t`Ask for a pause`}
      disabled={agreed_pause !== undefined}
      onClick={ask}
    />
  );
}
