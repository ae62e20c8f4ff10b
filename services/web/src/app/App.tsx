import { HomePage } from '../home/HomePage';
import { QueuePage } from '../queue/QueuePage';
import { RoomPage } from '../room/RoomPage';
import { TvPage } from '../watch/TvPage';
import { WatchPage } from '../watch/WatchPage';
import { useRoute } from './navigation';
import { MessagePage } from './Page';

export function App() {
  const route = useRoute();
  switch (route.page) {
    case 'home':
      return <HomePage />;
    case 'room':
      return <RoomPage key={route.code} code={route.code} />;
    case 'queue':
      return <QueuePage />;
    case 'watch':
      return <WatchPage key={route.code} code={route.code} hands={route.hands} />;
    case 'tv':
      return <TvPage />;
    case 'missing':
      return <MessagePage icon="help" title="There is no such page" />;
  }
}
