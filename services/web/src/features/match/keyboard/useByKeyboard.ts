import { useEffect, useState } from 'react';
import { isTyping } from '@/ui/focus';

/** Whether the player's latest input, other than writing in the chat, was a key. */
export function useByKeyboard(): boolean {
  const [byKeyboard, setByKeyboard] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const listening = { signal: stop.signal, capture: true };
    const onKey = ({ key, altKey, ctrlKey, metaKey }: KeyboardEvent) => {
      if (!altKey && !ctrlKey && !metaKey && (key === 'Tab' || !isTyping())) setByKeyboard(true);
    };
    addEventListener('keydown', onKey, listening);
    addEventListener('pointerdown', () => setByKeyboard(false), listening);
    return () => stop.abort();
  }, []);
  return byKeyboard;
}
