// The pages that neither the home page nor a match needs. Their list is fetched later, with the texts
// of those pages, so that the first page does not grow with each new one.

import { t } from '@lingui/core/macro';
import { Route, Switch } from 'wouter';
import {
  ACCOUNT_PATH,
  API_REFERENCE_PATH,
  CHECK_PATH,
  CLUBS_PATH,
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
  RESET_PASSWORD_PATH,
  SIGN_IN_PATH,
  sitePagePath,
  TOURNAMENTS_PATH,
  VERIFY_EMAIL_PATH,
} from '@/game/routes/routes';
import { useFragment } from '@/ui/history';
import { MessagePage } from '@/ui/page/Page';
import { lazyPage } from './lazyPage';

const loadAccountPages = () => import('@/pages/accountPages');
const loadClubPages = () => import('@/pages/clubPages');
const loadDeckPages = () => import('@/pages/deckPages');

const LearnPage = lazyPage('LearnPage', () => import('@/pages/LearnPage'));
const LearnSiegePage = lazyPage('LearnSiegePage', () => import('@/pages/LearnSiegePage'));
const LessonPage = lazyPage('LessonPage', () => import('@/pages/LessonPage'));
const PlannerPage = lazyPage('PlannerPage', () => import('@/pages/PlannerPage'));
const CheckPage = lazyPage('CheckPage', () => import('@/pages/CheckPage'));
const MapsPage = lazyPage('MapsPage', () => import('@/pages/MapsPage'));
const MapPage = lazyPage('MapPage', () => import('@/pages/MapPage'));
const MapEditorPage = lazyPage('MapEditorPage', () => import('@/pages/MapEditorPage'));
const DecksPage = lazyPage('DecksPage', loadDeckPages);
const DeckPage = lazyPage('DeckPage', loadDeckPages);
const DeckEditorPage = lazyPage('DeckEditorPage', loadDeckPages);
const TournamentsPage = lazyPage('TournamentsPage', () => import('@/pages/TournamentsPage'));
const TournamentPage = lazyPage('TournamentPage', () => import('@/pages/TournamentPage'));
const TournamentEditorPage = lazyPage(
  'TournamentEditorPage',
  () => import('@/pages/TournamentEditorPage'),
);
const SignInPage = lazyPage('SignInPage', () => import('@/pages/SignInPage'));
const ForgotPasswordPage = lazyPage('ForgotPasswordPage', () => import('@/pages/recoveryPages'));
const ResetPasswordPage = lazyPage('ResetPasswordPage', () => import('@/pages/recoveryPages'));
const VerifyEmailPage = lazyPage('VerifyEmailPage', () => import('@/pages/recoveryPages'));
const AccountPage = lazyPage('AccountPage', loadAccountPages);
const CallbackPage = lazyPage('CallbackPage', loadAccountPages);
const ProfilePage = lazyPage('ProfilePage', () => import('@/pages/ProfilePage'));
const LeaderboardPage = lazyPage('LeaderboardPage', () => import('@/pages/LeaderboardPage'));
const ClubsPage = lazyPage('ClubsPage', loadClubPages);
const ClubPage = lazyPage('ClubPage', loadClubPages);
const LeaguePage = lazyPage('LeaguePage', loadClubPages);
const PeoplePage = lazyPage('PeoplePage', () => import('@/pages/PeoplePage'));
const MessagesPage = lazyPage('MessagesPage', () => import('@/pages/MessagesPage'));
const OperatorPage = lazyPage('OperatorPage', () => import('@/pages/OperatorPage'));
const SiteTextPage = lazyPage('SiteTextPage', () => import('@/pages/SiteTextPage'));
const ApiReferencePage = lazyPage('ApiReferencePage', () => import('@/pages/ApiReferencePage'));

/** Matches the path only where each of its parameters is a number. */
const withId = (path: string) =>
  new RegExp(`^${path.replace(/:(\w+)/g, String.raw`(?<$1>\d+)`)}/?$`);

export function LaterRoutes() {
  const fragment = useFragment();
  return (
    <Switch>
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
      <Route path={CHECK_PATH}>
        <CheckPage />
      </Route>
      <Route path={MAPS_PATH}>
        <MapsPage />
      </Route>
      <Route path={NEW_MAP_PATH}>
        <MapEditorPage />
      </Route>
      <Route path={withId('/maps/:id')}>{({ id }) => <MapPage key={id} id={Number(id)} />}</Route>
      <Route path={withId('/maps/:id/edit')}>
        {({ id }) => <MapEditorPage key={id} id={Number(id)} />}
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
      <Route path={TOURNAMENTS_PATH}>
        <TournamentsPage />
      </Route>
      <Route path="/tournaments/new">
        <TournamentEditorPage />
      </Route>
      <Route path={withId('/tournaments/:id')}>
        {({ id }) => <TournamentPage key={id} id={Number(id)} />}
      </Route>
      <Route path={withId('/tournaments/:id/projector')}>
        {({ id }) => <TournamentPage key={id} id={Number(id)} projected />}
      </Route>
      <Route path={withId('/tournaments/:id/edit')}>
        {({ id }) => <TournamentEditorPage key={id} id={Number(id)} />}
      </Route>
      <Route path={SIGN_IN_PATH}>
        <SignInPage />
      </Route>
      <Route path={FORGOT_PASSWORD_PATH}>
        <ForgotPasswordPage />
      </Route>
      <Route path={RESET_PASSWORD_PATH}>
        <ResetPasswordPage key={fragment} />
      </Route>
      <Route path={VERIFY_EMAIL_PATH}>
        <VerifyEmailPage key={fragment} />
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
      <Route path={CLUBS_PATH}>
        <ClubsPage />
      </Route>
      <Route path={withId('/clubs/:id')}>{({ id }) => <ClubPage key={id} id={Number(id)} />}</Route>
      <Route path={withId('/clubs/:club/leagues/:id')}>
        {({ club, id }) => <LeaguePage key={id} clubId={Number(club)} id={Number(id)} />}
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
