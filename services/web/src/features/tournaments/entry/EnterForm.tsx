import { t } from '@lingui/core/macro';
import { useAccount } from '@/api/account/session';
import type { TournamentView } from '@/api/protocol';
import { SignUpNote } from '@/game/account/SignUpNote';
import { NameField } from '@/game/entry/NameField';
import { useAction } from '@/game/requests/useAction';
import { useSignInFirst } from '@/game/site/useSignInFirst';
import { Button } from '@/ui/Button';
import { Form } from '@/ui/Form';
import { Note } from '@/ui/Note';
import { Problem } from '@/ui/Problem';
import { useJoinCode } from '../live/useJoinCode';
import { membersOnlyText } from '../overview/terms';
import { enter } from './entering';

/** For somebody who has not entered: the way in, or why there is none. */
export function EnterForm({ view }: { view: TournamentView }) {
  const { access, guests } = view.settings;
  const account = useAccount();
  const joinCode = useJoinCode(view);
  const { mustSignIn, goToSignIn } = useSignInFirst();
  const { run, pending, problem, refusal } = useAction();

  if (!view.entry_open) return <Note>{t`It takes no new entrants. You can follow it here.`}</Note>;
  if (access === 'invitation' && !joinCode)
    return <Note>{t`It is by invitation. To enter, ask an organiser for the link.`}</Note>;
  if (!account && (mustSignIn || !guests || access === 'club'))
    return (
      <>
        <Button tone="primary" size="large" onClick={() => goToSignIn()}>
          {t`Sign in to enter`}
        </Button>
        {access === 'club' ? <Note>{membersOnlyText()}</Note> : <SignUpNote />}
      </>
    );
  return (
    <Form onSubmit={() => run(() => enter(view.id, joinCode))}>
      {!account && <NameField />}
      <Button type="submit" tone="primary" size="large" disabled={pending}>
        {view.state === 'running'
          ? t`Enter late`
          : t({ context: 'a tournament', message: 'Enter' })}
      </Button>
      {view.state === 'running' && <Note>{t`You will be seated in the next round.`}</Note>}
      <Problem>{refusal?.code === 'not_a_member' ? membersOnlyText() : problem}</Problem>
    </Form>
  );
}
