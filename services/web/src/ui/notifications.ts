// The system's notifications, which are off until the person turns them on.
import { useEffect } from 'react';
import { useStored, writeStored } from './stored';
import { usePageVisible } from './usePageVisible';

const KEY = 'notifications';

/** They need HTTPS, and on an iPhone an installed app. */
export const canNotify = () => 'Notification' in window && 'serviceWorker' in navigator;

export const useNotificationsOn = () =>
  useStored(KEY) !== null && canNotify() && Notification.permission === 'granted';

/** Resolves to false if the browser refuses them. Call it from a press. */
export async function turnNotifications(on: boolean): Promise<boolean> {
  writeStored(KEY, null);
  if (!on) return true;
  if ((await Notification.requestPermission()) !== 'granted') return false;
  writeStored(KEY, 'yes');
  return true;
}

async function show(title: string, body: string): Promise<Notification[]> {
  await navigator.serviceWorker.register('/notifications.js');
  const worker = await navigator.serviceWorker.ready;
  const tag = location.pathname;
  await worker.showNotification(title, { body, tag, icon: '/icon-192.png', data: location.href });
  return worker.getNotifications({ tag });
}

/** Shows one for as long as there is a title and the page is hidden. */
export function useNotification(title: string | false, body: string) {
  const [isOn, isVisible] = [useNotificationsOn(), usePageVisible()];
  useEffect(() => {
    if (!title || !isOn || isVisible) return undefined;
    const shown = show(title, body).catch(() => []);
    return () => void shown.then((all) => all.forEach((each) => each.close()));
  }, [title, body, isOn, isVisible]);
}
