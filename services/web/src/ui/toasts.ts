import { useSyncExternalStore } from 'react';
import type { IconName } from './icons';
import { createListeners } from './listeners';

const SHOWN_MAX = 3;

export interface Toast {
  /** A toast takes the place of an earlier one with the same key. */
  key: string;
  icon: IconName;
  title: string;
  text: string;
  action?: { label: string; run: () => void };
  /** For what needs an answer, or must not be missed. */
  lingers?: boolean;
}

let toasts: Toast[] = [];
const { subscribe, notify } = createListeners();

function set(shown: Toast[]) {
  toasts = shown;
  notify();
}

const without = (key: string) => toasts.filter((toast) => toast.key !== key);

export const showToast = (toast: Toast) => set([...without(toast.key), toast].slice(-SHOWN_MAX));

export const dismissToast = (key: string) => set(without(key));

export const dismissToastsLike = (prefix: string) =>
  set(toasts.filter(({ key }) => !key.startsWith(prefix)));

export const useToasts = () => useSyncExternalStore(subscribe, () => toasts);
