import { t } from '@lingui/core/macro';
import { Suspense, useState } from 'react';
import { useAccount } from '@/api/account/session';
import { useSite } from '@/api/site/useSite';
import { usePlaces } from '@/api/storage/places';
import { PlayNowButton } from '@/features/queue/PlayNowButton';
import { JoinForm } from '@/features/rooms/JoinForm';
import { LiveRooms } from '@/features/rooms/LiveRooms';
import { MoreLinks } from '@/features/rooms/MoreLinks';
import { OnlineCount } from '@/features/rooms/OnlineCount';
import { isSeatless, WatchButton } from '@/features/rooms/WatchButton';
import { CoverIsland } from '@/game/board/CoverIsland';
import { NameField } from '@/game/entry/NameField';
import { PlayBotsButton } from '@/game/entry/PlayBotsButton';
import { useEnterRoom } from '@/game/entry/useEnterRoom';
import { useRefusalText } from '@/game/refusals/useRefusalText';
import { Faq } from '@/game/routes/Faq';
import { HOME_QUESTIONS } from '@/game/routes/homeQuestions';
import { usePageTitle } from '@/game/routes/pages';
import { codeIn } from '@/game/routes/routes';
import { useSignInFirst } from '@/game/site/useSignInFirst';
import { Button } from '@/ui/Button';
import { Columns } from '@/ui/Columns';
import { Dialog } from '@/ui/Dialog';
import { TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { navigate } from '@/ui/history';
import { lazyPart } from '@/ui/lazyPart';
import { Page } from '@/ui/page/Page';
import { Problem } from '@/ui/Problem';
import styles from './HomePage.module.css';
import { BackToRoomButton } from './room/BackToRoomButton';

const NewRoomDialog = lazyPart(
  async () => (await import('@/features/rooms/NewRoomDialog')).NewRoomDialog,
);

const OwnRooms = lazyPart(async () => (await import('@/features/rooms/OwnRooms')).OwnRooms);

/** With the fragment of a preset's link, it opens the dialog for a new room with that preset. */
export function HomePage({ presetLink }: { presetLink?: string }) {
  const entry = useEnterRoom();
  const { join, pending, refusal, dismiss } = entry;
  const [latest] = usePlaces();
  const mayHaveRooms = useAccount() !== null || latest !== undefined;
  const [creating, setCreating] = useState<'room' | 'bots' | null>(null);
  const [typed, setTyped] = useState('');
  const [wanted, setWanted] = useState('');
  const needsPassword = refusal?.code === 'password_required';
  const problem = useRefusalText(refusal);
  const { mustSignIn, goToSignIn } = useSignInFirst();
  const hasGuests = useSite()?.guests !== false;
  usePageTitle('home');

  const create = (what: 'room' | 'bots') => (mustSignIn ? goToSignIn() : setCreating(what));

  const joinByCode = (code: string) => {
    setWanted(code);
    join(code);
  };

  return (
    <Page tools={latest && <BackToRoomButton code={latest.code} />}>
      <div className={styles.hero}>
        <div className={styles.start}>
          <h1>
            <span>{t`Settle the island.`}</span> <span>{t`Outwit the table.`}</span>
          </h1>
          <p className={styles.pitch}>
            {t`Lay Trails, raise Camps and Strongholds, strike bargains, and keep clear of the Warden.`}{' '}
            {hasGuests && t`No account needed.`}
          </p>
          <div className={styles.ways}>
            <PlayNowButton className={styles.wide} />
            <PlayBotsButton entry={entry} />
            <Button size="large" icon="people" onClick={() => create('room')}>
              {t`Create a room`}
            </Button>
            <Button
              icon="map"
              aria-haspopup="dialog"
              className={styles.wide}
              onClick={() => create('bots')}
            >
              {t`More modes against bots`}
            </Button>
          </div>
          <div className={styles.fields}>
            <NameField />
            <Form inline onSubmit={() => joinByCode(codeIn(typed))}>
              <TextField
                label={t`Room code or link`}
                placeholder="K7QM2X"
                autoCapitalize="characters"
                spellCheck={false}
                value={typed}
                onChange={setTyped}
              />
              <Button type="submit" disabled={pending || !codeIn(typed)}>
                {t`Join`}
              </Button>
            </Form>
          </div>
          {!needsPassword && <Problem>{problem}</Problem>}
          {isSeatless(refusal) && <WatchButton code={wanted}>{t`Watch instead`}</WatchButton>}
        </div>
        <CoverIsland className={styles.cover} />
        <OnlineCount />
      </div>
      <Suspense>{mayHaveRooms && <OwnRooms />}</Suspense>
      <LiveRooms onJoin={joinByCode} />
      <Columns>
        <MoreLinks />
        {/* The first answer is that no account is needed. */}
        <Faq entries={HOME_QUESTIONS.slice(hasGuests ? 0 : 1)} />
      </Columns>
      <Suspense>
        {creating && (
          <NewRoomDialog againstBots={creating === 'bots'} onClose={() => setCreating(null)} />
        )}
        {presetLink !== undefined && (
          <NewRoomDialog link={presetLink} onClose={() => navigate('/', { replace: true })} />
        )}
      </Suspense>
      {needsPassword && (
        <Dialog title={t`This room has a password`} onClose={dismiss}>
          <JoinForm code={wanted} locked />
        </Dialog>
      )}
    </Page>
  );
}
