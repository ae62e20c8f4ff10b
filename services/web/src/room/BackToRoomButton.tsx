import { navigate, roomPath } from '../app/navigation';
import { Button } from '../ui/Button';
import { useIsPhone } from '../ui/useMediaQuery';

export function BackToRoomButton({ code }: { code: string }) {
  const label = 'Back to the room';
  return (
    <Button icon="arrowLeft" aria-label={label} onClick={() => navigate(roomPath(code))}>
      {useIsPhone() ? 'Room' : label}
    </Button>
  );
}
