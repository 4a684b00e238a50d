// A service worker for one thing: a tap on "Your turn" brings its table to the front. The tag is the table's path.
self.addEventListener("notificationclick", (event) => {
  const { notification } = event;
  notification.close();
  event.waitUntil(
    self.clients.matchAll({ type: "window", includeUncontrolled: true }).then((tabs) => {
      const table = tabs.find(({ url }) => new URL(url).pathname === notification.tag) ?? tabs[0];
      return table ? table.focus() : self.clients.openWindow(notification.tag);
    }),
  );
});
