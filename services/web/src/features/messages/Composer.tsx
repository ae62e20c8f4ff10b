import { t } from '@lingui/core/macro';
import type { KeyboardEvent } from 'react';
import { useOwnMute } from '@/api/site/useSanctions';
import { MutedNotice } from '@/game/site/MutedNotice';
import { IconButton } from '@/ui/Button';
import { TextArea } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Problem } from '@/ui/Problem';
import { sendDraft, setDraft, useUnsent, type Delivery } from '@/ui/unsent';
import { useMediaQuery } from '@/ui/useMediaQuery';
import styles from './ConversationView.module.css';

/** Enter sends and Shift+Enter breaks the line. A touch keyboard has no Shift+Enter, so there Enter breaks. */
export function useEnterToSubmit() {
  const byTouch = useMediaQuery('(pointer: coarse)');
  return (event: KeyboardEvent<HTMLTextAreaElement>) => {
    if (byTouch || event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  };
}

interface ComposerProps {
  /** Names the unsent text. */
  chat: string;
  onSend: (text: string) => Promise<Delivery>;
}

export function Composer({ chat, onSend }: ComposerProps) {
  const { draft, problem } = useUnsent(chat);
  const submitOnEnter = useEnterToSubmit();
  const ownMute = useOwnMute();
  if (ownMute)
    return (
      <div className={styles.composer}>
        <MutedNotice mute={ownMute} />
      </div>
    );
  return (
    <div className={styles.composer}>
      <Problem>{problem}</Problem>
      <Form inline onSubmit={() => void sendDraft(chat, '\n', onSend)}>
        <TextArea
          label={t`Message`}
          hideLabel
          placeholder={t`Write a message`}
          rows={1}
          dir="auto"
          value={draft}
          onChange={(text) => setDraft(chat, text)}
          onKeyDown={submitOnEnter}
        />
        <IconButton type="submit" tone="primary" icon="send" label={t`Send`} />
      </Form>
    </div>
  );
}
