import { HomePage } from '../home/HomePage';
import { RoomPage } from '../room/RoomPage';
import { useRoute } from './navigation';
import { MessagePage } from './Page';

export function App() {
  const route = useRoute();
  switch (route.page) {
    case 'home':
      return <HomePage />;
    case 'room':
      return <RoomPage key={route.code} code={route.code} />;
    case 'missing':
      return <MessagePage icon="help" title="There is no such page" />;
  }
}
