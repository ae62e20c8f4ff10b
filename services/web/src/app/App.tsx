import { lazy, type ComponentType } from 'react';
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

const found = import.meta.glob<Record<string, ComponentType<object>>>(
  '../{replay,dice,maps,account,people,messages,operator}/**/*Page.tsx',
);
const Missing = () => <MessagePage icon="help" title="There is no such page" />;
function named<Props extends object>(name: string) {
  const load = Object.entries(found).find(([path]) => path.endsWith(`/${name}.tsx`))?.[1];
  return lazy<ComponentType<Props>>(async () => ({
    default: ((await load?.())?.[name] ?? Missing) as ComponentType<Props>,
  }));
}
const ReplayPage = named<{ id: string }>('ReplayPage');
const CheckPage = named('CheckPage');
const MapsPage = named('MapsPage');
const MapPage = named<{ id: string }>('MapPage');
const EditorPage = named<{ id?: string }>('EditorPage');
const SignInPage = named('SignInPage');
const AccountPage = named('AccountPage');
const ProfilePage = named<{ id: number }>('ProfilePage');
const LeaderboardPage = named('LeaderboardPage');
const PeoplePage = named('PeoplePage');
const MessagesPage = named<{ id?: number }>('MessagesPage');
const OperatorPage = named('OperatorPage');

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
    case 'replay':
      return <ReplayPage key={route.id} id={route.id} />;
    case 'check':
      return <CheckPage />;
    case 'maps':
      return <MapsPage />;
    case 'map':
      return <MapPage key={route.id} id={route.id} />;
    case 'mapEditor':
      return <EditorPage key={route.id} id={route.id} />;
    case 'signIn':
      return <SignInPage />;
    case 'account':
      return <AccountPage />;
    case 'profile':
      return <ProfilePage key={route.id} id={Number(route.id)} />;
    case 'leaderboard':
      return <LeaderboardPage />;
    case 'people':
      return <PeoplePage />;
    case 'messages':
      return <MessagesPage id={route.id ? Number(route.id) : undefined} />;
    case 'operator':
      return <OperatorPage />;
    case 'missing':
      return <MessagePage icon="help" title="There is no such page" />;
  }
}

export function App() {
  const route = useRoute();
  return <PageBoundary key={route.page}>{pageFor(route)}</PageBoundary>;
}
