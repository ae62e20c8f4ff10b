import { PEOPLE_PATH } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { navigate } from '@/ui/history';
import { Empty } from '@/ui/PagedList';

export function NoFriends() {
  return (
    <Empty icon="people">
      <p>Your friends will be listed here.</p>
      <Button onClick={() => navigate(PEOPLE_PATH)}>Find people</Button>
    </Empty>
  );
}
