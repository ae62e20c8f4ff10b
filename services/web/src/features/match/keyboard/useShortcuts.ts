import { useEffect } from 'react';
import { dialogIsOpen, isTyping } from '@/ui/focus';
import { readStored } from '@/ui/stored';
import { shortcutName } from './keys';

function onKey(event: KeyboardEvent) {
  if (dialogIsOpen()) return;
  if (isTyping()) {
    if (event.key === 'Escape') document.querySelector<HTMLElement>('[data-home]')?.focus();
    return;
  }
  const name = !readStored('noShortcuts') && shortcutName(event);
  const control = name && document.querySelector(`[aria-keyshortcuts="${name}"]`);
  if (!(control instanceof HTMLElement || control instanceof SVGElement)) return;
  event.preventDefault();
  if (!(control instanceof HTMLButtonElement)) control.focus();
  else if (!event.repeat) control.click();
}

/** A key presses the button that names it, or goes to the field or site that does. */
export function useShortcuts() {
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
