// Word that something of the account's has changed, from the server or from this page's own doing.
import { useEffect, useEffectEvent } from 'react';
import type { Notice } from '../protocol';

/** After `resumed`, anything may have changed unheard. */
export type News = Exclude<Notice, { type: 'listen_again' }> | { type: 'bans_changed' | 'resumed' };

const hearers = new Set<(news: News) => void>();

export const announce = (news: News) => hearers.forEach((hear) => hear(news));

export function hearNews(hear: (news: News) => void) {
  hearers.add(hear);
  return () => void hearers.delete(hear);
}

export function useNews(hear: (news: News) => void) {
  const onNews = useEffectEvent(hear);
  useEffect(() => hearNews((news) => onNews(news)), []);
}

export const useReloadOn = (types: News['type'][], reload: () => void) =>
  useNews(({ type }) => {
    if (type === 'resumed' || types.includes(type)) reload();
  });
