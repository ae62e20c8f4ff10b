import { lazy } from 'react';
import { HomePage } from '../home/HomePage';
import { QueuePage } from '../queue/QueuePage';
import { RoomPage } from '../room/RoomPage';
import { TvPage } from '../watch/TvPage';
import { WatchPage } from '../watch/WatchPage';
import { useRoute, type Route } from './navigation';
import { MessagePage } from './Page';
import { PageBoundary } from './PageBoundary';

// All that a match needs comes with the first page, so that no download stands between a player
// and a running clock.
const LearnPage = lazy(async () => ({ default: (await import('../learn/LearnPage')).LearnPage }));
const PlannerPage = lazy(async () => ({
  default: (await import('../planner/PlannerPage')).PlannerPage,
}));

function pageFor(route: Route) {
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
    case 'planner':
      return <PlannerPage />;
    case 'learn':
      return <LearnPage />;
    case 'missing':
      return <MessagePage icon="help" title="There is no such page" />;
  }
}

export function App() {
  const route = useRoute();
  return <PageBoundary key={route.page}>{pageFor(route)}</PageBoundary>;
}
