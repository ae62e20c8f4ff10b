import { useState, type KeyboardEvent } from 'react';
import { useAction } from '../account/useAction';
import { IconButton } from '../ui/Button';
import { Problem, TextArea } from '../ui/fields';
import { Form } from '../ui/Form';
import { useMediaQuery } from '../ui/useMediaQuery';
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

export function Composer({ onSend }: { onSend: (text: string) => Promise<void> }) {
  const [text, setText] = useState('');
  const { run, problem } = useAction();
  const submitOnEnter = useEnterToSubmit();

  // The field is free for the next message at once. One that is refused comes back to it.
  async function send() {
    setText('');
    try {
      await onSend(text);
    } catch (error) {
      setText((since) => (since ? `${text}\n${since}` : text));
      throw error;
    }
  }

  return (
    <div className={styles.composer}>
      <Problem>{problem}</Problem>
      <Form inline onSubmit={() => text.trim() && run(send)}>
        <TextArea
          label="Message"
          hideLabel
          placeholder="Write a message"
          rows={1}
          dir="auto"
          value={text}
          onChange={setText}
          onKeyDown={submitOnEnter}
        />
        <IconButton type="submit" tone="primary" icon="send" label="Send" />
      </Form>
    </div>
  );
}
