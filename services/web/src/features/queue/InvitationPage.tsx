import { plural, t } from '@lingui/core/macro';
import { NameField } from '@/game/entry/NameField';
import { QUEUE_PATH } from '@/game/routes/routes';
import { SignInFirstPage } from '@/game/site/SignInFirstPage';
import { useSignInFirst } from '@/game/site/useSignInFirst';
import { Button } from '@/ui/Button';
import { Form } from '@/ui/Form';
import { navigate } from '@/ui/history';
import { Note } from '@/ui/Note';
import { MessagePage } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import type { Invitation } from './friends';
import { setTicketWish } from './wish';
import { describeWish } from './wishWords';

/** Where a friend's link leads. Nobody is queued before they have seen for what, and under which name. */
export function InvitationPage({ invitation }: { invitation: Invitation | 'broken' }) {
  const { mustSignIn } = useSignInFirst();
  const title = t`Play with your friends`;
  useTitle(title);
  if (mustSignIn) return <SignInFirstPage />;
  if (invitation === 'broken')
    return (
      <MessagePage icon="link" title={t`This link is not complete`}>
        <p>{t`Ask your friend to send it again.`}</p>
      </MessagePage>
    );

  const { wish, friends } = invitation;
  const { size } = friends;
  const join = () => {
    setTicketWish(wish, friends);
    navigate(QUEUE_PATH, { replace: true });
  };
  return (
    <MessagePage icon="people" title={title}>
      <p>
        {wish.teams
          ? plural(size, { other: 'The # of you wait together, and play in one team.' })
          : plural(size, { other: 'The # of you wait together, and get the same table.' })}
      </p>
      <Note>{describeWish(wish)}</Note>
      <Form onSubmit={join}>
        <NameField />
        <Button type="submit" tone="gold" size="large">
          {t`Join your friends`}
        </Button>
      </Form>
    </MessagePage>
  );
}
