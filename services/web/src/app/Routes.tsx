import { t } from '@lingui/core/macro';
import { lazy, type ComponentType } from 'react';
import { Route, Switch, useLocation, useRoute } from 'wouter';
import { useIsWaiting } from '@/api/storage/waiting';
import {
  ACCOUNT_PATH,
  API_REFERENCE_PATH,
  CHECK_PATH,
  codeIn,
  DECKS_PATH,
  FORGOT_PASSWORD_PATH,
  LEADERBOARD_PATH,
  LEARN_PATH,
  LEARN_SIEGE_PATH,
  MAPS_PATH,
  MESSAGES_PATH,
  NEW_DECK_PATH,
  NEW_MAP_PATH,
  OIDC_CALLBACK_PATH,
  OPERATOR_PATH,
  PEOPLE_PATH,
  PLANNER_PATH,
  PRESET_PATH,
  QUEUE_PATH,
  RESET_PASSWORD_PATH,
  SIGN_IN_PATH,
  sitePagePath,
  TV_PATH,
  VERIFY_EMAIL_PATH,
} from '@/game/routes/routes';
import { HomePage } from '@/pages/HomePage';
import { BackToRoomButton } from '@/pages/room/BackToRoomButton';
import { useAddress, useFromRoom } from '@/ui/history';
import { withItsTexts } from '@/ui/language/languages';
import { MessagePage } from '@/ui/page/Page';
import { PageBoundary } from './PageBoundary';

function lazyPage<Name extends string, Pages extends Record<Name, ComponentType<never>>>(
  name: Name,
  load: () => Promise<Pages>,
) {
  return lazy(async () => ({
    default: (await withItsTexts(load()))[name] as ComponentType,
  })) as unknown as Pages[Name];
}

/** These come together, so that no download stands between a queue or a lobby and a running clock. */
export const loadPlayPages = () => import('@/pages/playPages');
const loadAccountPages = () => import('@/pages/accountPages');
const loadDeckPages = () => import('@/pages/deckPages');

const RoomPage = lazyPage('RoomPage', loadPlayPages);
const QueuePage = lazyPage('QueuePage', loadPlayPages);
const WatchPage = lazyPage('WatchPage', loadPlayPages);
const TvPage = lazyPage('TvPage', loadPlayPages);
const LearnPage = lazyPage('LearnPage', () => import('@/pages/LearnPage'));
const LearnSiegePage = lazyPage('LearnSiegePage', () => import('@/pages/LearnSiegePage'));
const LessonPage = lazyPage('LessonPage', () => import('@/pages/LessonPage'));
const PlannerPage = lazyPage('PlannerPage', () => import('@/pages/PlannerPage'));
const ReplayPage = lazyPage('ReplayPage', () => import('@/pages/ReplayPage'));
const CheckPage = lazyPage('CheckPage', () => import('@/pages/CheckPage'));
const MapsPage = lazyPage('MapsPage', () => import('@/pages/MapsPage'));
const MapPage = lazyPage('MapPage', () => import('@/pages/MapPage'));
const EditorPage = lazyPage('EditorPage', () => import('@/pages/EditorPage'));
const DecksPage = lazyPage('DecksPage', loadDeckPages);
const DeckPage = lazyPage('DeckPage', loadDeckPages);
const DeckEditorPage = lazyPage('DeckEditorPage', loadDeckPages);
const SignInPage = lazyPage('SignInPage', () => import('@/pages/SignInPage'));
const ForgotPasswordPage = lazyPage('ForgotPasswordPage', () => import('@/pages/recoveryPages'));
const ResetPasswordPage = lazyPage('ResetPasswordPage', () => import('@/pages/recoveryPages'));
const VerifyEmailPage = lazyPage('VerifyEmailPage', () => import('@/pages/recoveryPages'));
const AccountPage = lazyPage('AccountPage', loadAccountPages);
const CallbackPage = lazyPage('CallbackPage', loadAccountPages);
const ProfilePage = lazyPage('ProfilePage', () => import('@/pages/ProfilePage'));
const LeaderboardPage = lazyPage('LeaderboardPage', () => import('@/pages/LeaderboardPage'));
const PeoplePage = lazyPage('PeoplePage', () => import('@/pages/PeoplePage'));
const MessagesPage = lazyPage('MessagesPage', () => import('@/pages/MessagesPage'));
const OperatorPage = lazyPage('OperatorPage', () => import('@/pages/OperatorPage'));
const SiteTextPage = lazyPage('SiteTextPage', () => import('@/pages/SiteTextPage'));
const ApiReferencePage = lazyPage('ApiReferencePage', () => import('@/pages/ApiReferencePage'));

const withId = (path: string) => new RegExp(`^${path.replace(':id', String.raw`(?<id>\d+)`)}/?$`);

function Pages() {
  const { hash } = new URL(useAddress(), location.origin);
  return (
    <Switch>
      <Route path="/">
        <HomePage />
      </Route>
      <Route path={PRESET_PATH}>
        <HomePage presetLink={hash} />
      </Route>
      {/* `QueueRoute` shows it. */}
      <Route path={QUEUE_PATH} />
      <Route path="/watch/:code">
        {({ code }) => <WatchPage key={code} code={codeIn(code)} />}
      </Route>
      <Route path={TV_PATH}>
        <TvPage />
      </Route>
      <Route path={PLANNER_PATH}>
        <PlannerPage />
      </Route>
      <Route path={LEARN_PATH}>
        <LearnPage />
      </Route>
      <Route path={LEARN_SIEGE_PATH}>
        <LearnSiegePage />
      </Route>
      <Route path="/learn/:name">{({ name }) => <LessonPage name={name} />}</Route>
      <Route path="/matches/:id">{({ id }) => <ReplayPage key={id} id={id} />}</Route>
      <Route path={CHECK_PATH}>
        <CheckPage />
      </Route>
      <Route path={MAPS_PATH}>
        <MapsPage />
      </Route>
      <Route path={NEW_MAP_PATH}>
        <EditorPage />
      </Route>
      <Route path={withId('/maps/:id')}>{({ id }) => <MapPage key={id} id={Number(id)} />}</Route>
      <Route path={withId('/maps/:id/edit')}>
        {({ id }) => <EditorPage key={id} id={Number(id)} />}
      </Route>
      <Route path={DECKS_PATH}>
        <DecksPage />
      </Route>
      <Route path={NEW_DECK_PATH}>
        <DeckEditorPage />
      </Route>
      <Route path={withId('/decks/:id')}>{({ id }) => <DeckPage key={id} id={Number(id)} />}</Route>
      <Route path={withId('/decks/:id/edit')}>
        {({ id }) => <DeckEditorPage key={id} id={Number(id)} />}
      </Route>
      <Route path={SIGN_IN_PATH}>
        <SignInPage />
      </Route>
      <Route path={FORGOT_PASSWORD_PATH}>
        <ForgotPasswordPage />
      </Route>
      <Route path={RESET_PASSWORD_PATH}>
        <ResetPasswordPage key={hash} />
      </Route>
      <Route path={VERIFY_EMAIL_PATH}>
        <VerifyEmailPage key={hash} />
      </Route>
      <Route path={OIDC_CALLBACK_PATH}>
        <CallbackPage />
      </Route>
      <Route path={ACCOUNT_PATH}>
        <AccountPage />
      </Route>
      <Route path={withId('/users/:id')}>
        {({ id }) => <ProfilePage key={id} id={Number(id)} />}
      </Route>
      <Route path={LEADERBOARD_PATH}>
        <LeaderboardPage />
      </Route>
      <Route path={PEOPLE_PATH}>
        <PeoplePage />
      </Route>
      <Route path={MESSAGES_PATH}>
        <MessagesPage />
      </Route>
      <Route path={withId('/messages/:id')}>{({ id }) => <MessagesPage id={Number(id)} />}</Route>
      <Route path={OPERATOR_PATH}>
        <OperatorPage />
      </Route>
      {(['terms', 'privacy', 'imprint'] as const).map((page) => (
        <Route key={page} path={sitePagePath(page)}>
          <SiteTextPage page={page} />
        </Route>
      ))}
      <Route path={API_REFERENCE_PATH}>
        <ApiReferencePage />
      </Route>
      <Route>
        <MessagePage icon="help" title={t`There is no such page`} />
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
