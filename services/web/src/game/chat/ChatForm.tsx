import { t } from '@lingui/core/macro';
import type { FormEvent } from 'react';
import { playerName } from '@/api/account/playerName';
import { useOwnMute } from '@/api/site/useSanctions';
import { isAboutLine } from '@/api/sockets/lineRefusal';
import { refusalText } from '@/game/refusals/refusalText';
import { useSession } from '@/game/room/session';
import { MutedNotice } from '@/game/site/MutedNotice';
import { useSignInFirst } from '@/game/site/useSignInFirst';
import { Button, IconButton } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { TextField } from '@/ui/fields';
import { sendDraft, setDraft, useUnsent } from '@/ui/unsent';
import styles from './Chat.module.css';
import { Readers } from './Readers';
import { useTeamChat } from './useTeamChat';

/** A line of the chat is short, whatever the server would take. */
const MESSAGE_LENGTH_MAX = 1_000;

/** The chat's field, or why the viewer has none. `chat` names the unsent text. */
export function ChatForm({ chat, shortcut }: { chat: string; shortcut?: string }) {
  const { watching, refusal, say, send } = useSession();
  const team = useTeamChat();
  const { draft } = useUnsent(chat);
  const { mustSignIn, goToSignIn } = useSignInFirst();
  const ownMute = useOwnMute();
  if (ownMute) return <MutedNotice mute={ownMute} />;
  if (watching && mustSignIn)
    return <Button icon="person" onClick={() => goToSignIn()}>{t`Sign in to write here`}</Button>;

  const deliver = team?.isOn ? (text: string) => send({ type: 'team_chat', text }) : say;
  let placeholder = watching ? t`Chat as ${{ name: playerName() }}` : t`Say something`;
  if (team) placeholder = team.isOn ? t`Only your team reads this` : t`Everybody reads this`;
  const submit = (event: FormEvent) => {
    event.preventDefault();
    void sendDraft(chat, ' ', async (text) => ({ sent: await deliver(text) }));
  };
  return (
    <>
      {refusal && isAboutLine(refusal) && (
        <p role="alert" className={styles.refused}>
          {refusalText(refusal)}
        </p>
      )}
      <Readers />
      <form className={classes(styles.form, team?.isOn && styles.forTeam)} onSubmit={submit}>
        <TextField
          label={team?.isOn ? t`Message to your team` : t`Message`}
          hideLabel
          aria-keyshortcuts={shortcut}
          placeholder={placeholder}
          maxLength={MESSAGE_LENGTH_MAX}
          value={draft}
          onChange={(text) => setDraft(chat, text)}
        />
        <IconButton
          type="submit"
          icon="send"
          label={team?.isOn ? t`Send to your team` : t`Send`}
          tone={team?.isOn ? 'gold' : 'primary'}
        />
      </form>
    </>
  );
}
