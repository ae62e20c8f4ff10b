import { useEffect, useEffectEvent } from 'react';
import { playSound } from '@/game/sounds/sounds';
import { useNotification } from '@/ui/notifications';
import { readStoredList, useStoredList, writeStored } from '@/ui/stored';
import { dismissToast } from '@/ui/toasts';
import { usePageVisible } from '@/ui/usePageVisible';

/** What this browser has told already, so that neither a refresh nor another tab tells it again. */
const TOLD = 'tournamentNews';
const TOLD_MAX = 40;

export interface News {
  /** Tells it from all other news, and is the key of its toast. */
  key: string;
  title: string;
  text: string;
}

/** Calls `tell` once for each piece of news, in a tab that is in view. A hidden one rings and notifies. */
export function useNews(news: News | undefined, tell: (news: News) => void) {
  const key = news?.key;
  const isVisible = usePageVisible();
  const told = useStoredList<string>(TOLD);
  const tellNow = useEffectEvent(() => news && tell(news));

  useNotification(!!news && !told.includes(news.key) && news.title, news?.text ?? '');

  useEffect(() => {
    const before = readStoredList<string>(TOLD);
    if (key === undefined || before.includes(key)) return;
    playSound('call');
    if (!isVisible) return;
    writeStored(TOLD, JSON.stringify([key, ...before].slice(0, TOLD_MAX)));
    tellNow();
  }, [key, isVisible]);

  useEffect(() => (key === undefined ? undefined : () => dismissToast(key)), [key]);
}
