import { Route, Switch, useLocation, useRoute } from 'wouter';
import { useIsWaiting } from '@/api/storage/waiting';
import { codeIn, PRESET_PATH, QUEUE_PATH, TV_PATH } from '@/game/routes/routes';
import { HomePage } from '@/pages/HomePage';
import { BackToRoomButton } from '@/pages/room/BackToRoomButton';
import { useFragment, useFromRoom } from '@/ui/history';
import { lazyPage } from './lazyPage';
import { PageBoundary } from './PageBoundary';

/** These come together, so that no download stands between a queue or a lobby and a running clock. */
export const loadPlayPages = () => import('@/pages/playPages');
export const loadLaterRoutes = () => import('./LaterRoutes');

const RoomPage = lazyPage('RoomPage', loadPlayPages);
const QueuePage = lazyPage('QueuePage', loadPlayPages);
const WatchPage = lazyPage('WatchPage', loadPlayPages);
const TvPage = lazyPage('TvPage', loadPlayPages);
const ReplayPage = lazyPage('ReplayPage', () => import('@/pages/ReplayPage'));
const LaterRoutes = lazyPage('LaterRoutes', loadLaterRoutes);

function Pages() {
  const fragment = useFragment();
  return (
    <Switch>
      <Route path="/">
        <HomePage />
      </Route>
      <Route path={PRESET_PATH}>
        <HomePage presetLink={fragment} />
      </Route>
      {/* `QueueRoute` shows it. */}
      <Route path={QUEUE_PATH} />
      <Route path="/watch/:code">
        {({ code }) => <WatchPage key={code} code={codeIn(code)} />}
      </Route>
      <Route path={TV_PATH}>
        <TvPage />
      </Route>
      <Route path="/matches/:id">{({ id }) => <ReplayPage key={id} id={id} />}</Route>
      <Route>
        <LaterRoutes />
      </Route>
    </Switch>
  );
}

/** The queue's page stays mounted above all others for as long as the wait lasts. */
export function QueueRoute() {
  const [inView] = useRoute(QUEUE_PATH);
  const isWaiting = useIsWaiting();
  if (!inView && !isWaiting) return null;
  return (
    <PageBoundary quiet={!inView}>
      <QueuePage inView={inView} />
    </PageBoundary>
  );
}

/** A room's page stays mounted under its replay, so that the socket and the seat are kept. */
export function Routes() {
  const [path] = useLocation();
  const [, room] = useRoute('/r/:code');
  const [, match] = useRoute('/matches/:id');
  const fromRoom = useFromRoom();
  const code = room ? codeIn(room.code) : match && fromRoom;
  if (!code)
    return (
      <PageBoundary key={path.split('/')[1]}>
        <Pages />
      </PageBoundary>
    );
  const replay = match ? (
    <PageBoundary>
      <ReplayPage key={match.id} id={match.id} tools={<BackToRoomButton code={code} />} />
    </PageBoundary>
  ) : undefined;
  return (
    <PageBoundary key="room">
      <RoomPage key={code} code={code} replay={replay} />
    </PageBoundary>
  );
}
