import { roomPath } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { navigate } from '@/ui/history';
import { useTitle } from '@/ui/page/useTitle';
import { Icon } from '@/ui/Picture';
import styles from '@/game/room/Banners.module.css';

/** For a player who is on the replay while their room gets ready for another match. */
export function RematchNotice({ code }: { code: string }) {
  useTitle('Rematch called');
  return (
    <div role="alert" className={styles.rematch}>
      <Icon name="refresh" />
      The host has called a rematch.
      <Button tone="primary" onClick={() => navigate(roomPath(code))}>
        Join it
      </Button>
    </div>
  );
}
