import { lazy } from 'react';
import { HomePage } from '../home/HomePage';
import { ContactsProvider } from '../people/ContactsProvider';
import { QueuePage } from '../queue/QueuePage';
import { BackToRoomButton } from '../room/BackToRoomButton';
import { RoomPage } from '../room/RoomPage';
import { ToastStack } from '../ui/ToastStack';
import { TvPage } from '../watch/TvPage';
import { WatchPage } from '../watch/WatchPage';
import { useFromRoom, useRoute, type Route } from './navigation';
import { MessagePage } from './Page';
import { PageBoundary } from './PageBoundary';

// All that a match needs comes with the first page, so that no download stands between a player
// and a running clock.
const LearnPage = lazy(() =>
  import('../learn/LearnPage').then((all) => ({ default: all.LearnPage })),
);
const PlannerPage = lazy(() =>
  import('../planner/PlannerPage').then((all) => ({ default: all.PlannerPage })),
);
const ReplayPage = lazy(() =>
  import('../replay/ReplayPage').then((all) => ({ default: all.ReplayPage })),
);
const CheckPage = lazy(() =>
  import('../dice/CheckPage').then((all) => ({ default: all.CheckPage })),
);
const MapsPage = lazy(() =>
  import('../maps/gallery/MapsPage').then((all) => ({ default: all.MapsPage })),
);
const MapPage = lazy(() =>
  import('../maps/gallery/MapPage').then((all) => ({ default: all.MapPage })),
);
const EditorPage = lazy(() =>
  import('../maps/editor/EditorPage').then((all) => ({ default: all.EditorPage })),
);
const SignInPage = lazy(() =>
  import('../account/SignInPage').then((all) => ({ default: all.SignInPage })),
);
const ForgotPasswordPage = lazy(() =>
  import('../account/recovery/ForgotPasswordPage').then((all) => ({
    default: all.ForgotPasswordPage,
  })),
);
const ResetPasswordPage = lazy(() =>
  import('../account/recovery/ResetPasswordPage').then((all) => ({
    default: all.ResetPasswordPage,
  })),
);
const VerifyEmailPage = lazy(() =>
  import('../account/recovery/VerifyEmailPage').then((all) => ({ default: all.VerifyEmailPage })),
);
const AccountPage = lazy(() =>
  import('../account/settings/AccountPage').then((all) => ({ default: all.AccountPage })),
);
const ProfilePage = lazy(() =>
  import('../people/profile/ProfilePage').then((all) => ({ default: all.ProfilePage })),
);
const LeaderboardPage = lazy(() =>
  import('../people/LeaderboardPage').then((all) => ({ default: all.LeaderboardPage })),
);
const PeoplePage = lazy(() =>
  import('../people/PeoplePage').then((all) => ({ default: all.PeoplePage })),
);
const MessagesPage = lazy(() =>
  import('../messages/MessagesPage').then((all) => ({ default: all.MessagesPage })),
);
const OperatorPage = lazy(() =>
  import('../operator/OperatorPage').then((all) => ({ default: all.OperatorPage })),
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
      <PageBoundary key={inRoom ? 'room' : route.page}>{inRoom || pageFor(route)}</PageBoundary>
      <ToastStack />
    </ContactsProvider>
  );
}
