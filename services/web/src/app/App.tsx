import { lazy } from 'react';
import { useRoute, type Route } from '@/game/routes/routes';
import { HomePage } from '@/pages/HomePage';
import { QueuePage } from '@/pages/QueuePage';
import { BackToRoomButton } from '@/pages/room/BackToRoomButton';
import { RoomPage } from '@/pages/room/RoomPage';
import { TvPage } from '@/pages/room/TvPage';
import { WatchPage } from '@/pages/room/WatchPage';
import { useFromRoom } from '@/ui/history';
import { MessagePage } from '@/ui/page/Page';
import { ToastStack } from '@/ui/ToastStack';
import { ContactsProvider } from './ContactsProvider';
import { PageBoundary } from './PageBoundary';
import { SiteNavigation } from './SiteNavigation';

// All that a match needs comes with the first page, so that no download stands between a player
// and a running clock.
const LearnPage = lazy(() =>
  import('@/pages/LearnPage').then((all) => ({ default: all.LearnPage })),
);
const PlannerPage = lazy(() =>
  import('@/pages/PlannerPage').then((all) => ({ default: all.PlannerPage })),
);
const ReplayPage = lazy(() =>
  import('@/pages/ReplayPage').then((all) => ({ default: all.ReplayPage })),
);
const CheckPage = lazy(() =>
  import('@/pages/CheckPage').then((all) => ({ default: all.CheckPage })),
);
const MapsPage = lazy(() => import('@/pages/MapsPage').then((all) => ({ default: all.MapsPage })));
const MapPage = lazy(() => import('@/pages/MapPage').then((all) => ({ default: all.MapPage })));
const EditorPage = lazy(() =>
  import('@/pages/EditorPage').then((all) => ({ default: all.EditorPage })),
);
const SignInPage = lazy(() =>
  import('@/pages/SignInPage').then((all) => ({ default: all.SignInPage })),
);
const ForgotPasswordPage = lazy(() =>
  import('@/pages/ForgotPasswordPage').then((all) => ({
    default: all.ForgotPasswordPage,
  })),
);
const ResetPasswordPage = lazy(() =>
  import('@/pages/ResetPasswordPage').then((all) => ({
    default: all.ResetPasswordPage,
  })),
);
const VerifyEmailPage = lazy(() =>
  import('@/pages/VerifyEmailPage').then((all) => ({ default: all.VerifyEmailPage })),
);
const AccountPage = lazy(() =>
  import('@/pages/AccountPage').then((all) => ({ default: all.AccountPage })),
);
const ProfilePage = lazy(() =>
  import('@/pages/ProfilePage').then((all) => ({ default: all.ProfilePage })),
);
const LeaderboardPage = lazy(() =>
  import('@/pages/LeaderboardPage').then((all) => ({ default: all.LeaderboardPage })),
);
const PeoplePage = lazy(() =>
  import('@/pages/PeoplePage').then((all) => ({ default: all.PeoplePage })),
);
const MessagesPage = lazy(() =>
  import('@/pages/MessagesPage').then((all) => ({ default: all.MessagesPage })),
);
const OperatorPage = lazy(() =>
  import('@/pages/OperatorPage').then((all) => ({ default: all.OperatorPage })),
);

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
    case 'forgotPassword':
      return <ForgotPasswordPage />;
    case 'resetPassword':
      return <ResetPasswordPage key={location.hash} />;
    case 'verifyEmail':
      return <VerifyEmailPage key={location.hash} />;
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

/** The room's page stays mounted under its replay, so that the socket and the seat are kept. */
const replayInRoom = (id: string, code: string) => (
  <RoomPage
    key={code}
    code={code}
    replay={
      <PageBoundary>
        <ReplayPage key={id} id={id} tools={<BackToRoomButton code={code} />} />
      </PageBoundary>
    }
  />
);

export function App() {
  const route = useRoute();
  const fromRoom = useFromRoom();
  const inRoom = route.page === 'replay' && fromRoom && replayInRoom(route.id, fromRoom);
  return (
    <ContactsProvider>
      <SiteNavigation>
        <PageBoundary key={inRoom ? 'room' : route.page}>{inRoom || pageFor(route)}</PageBoundary>
      </SiteNavigation>
      <ToastStack />
    </ContactsProvider>
  );
}
