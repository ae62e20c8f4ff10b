import { navigate, PEOPLE_PATH } from '../app/navigation';
import { Button } from '../ui/Button';
import { Empty } from '../ui/PagedList';

export function NoFriends() {
  return (
    <Empty icon="people">
      <p>Your friends will be listed here.</p>
      <Button onClick={() => navigate(PEOPLE_PATH)}>Find people</Button>
    </Empty>
  );
}
