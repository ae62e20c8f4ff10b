/* global self */
// Phones show a notification only through a service worker. This one caches nothing.
self.addEventListener('notificationclick', (event) => {
  const { notification } = event;
  notification.close();
  const show = async () => {
    const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
    const tab = tabs.find(({ url }) => url === notification.data);
    await (tab ? tab.focus() : self.clients.openWindow(notification.data));
  };
  event.waitUntil(show());
});
