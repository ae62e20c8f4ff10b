// What the server last said of the site, and of the sanctions on the person here.
import { useSyncExternalStore } from 'react';
import type { Sanction, Site, UserId } from '@/api/protocol';
import { createListeners } from '@/ui/listeners';

interface SiteNews {
  site?: Site;
  /** Added to this device's clock, gives the server's time. */
  clockOffsetMs: number;
  onBrowser: Sanction[];
  /** Of the account that listened last, which may have signed out since. */
  onAccount?: { user: UserId; sanctions: Sanction[] };
}

let news: SiteNews = { clockOffsetMs: 0, onBrowser: [] };
const { subscribe, notify } = createListeners();

export const siteNews = () => news;

export function keepSiteNews(change: Partial<SiteNews>) {
  news = { ...news, ...change };
  notify();
}

export const useSiteNews = () => useSyncExternalStore(subscribe, siteNews);
