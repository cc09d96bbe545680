// The service worker's part: showing what is pushed, and opening its page on a tap.

import { type Pushed, wordPushed } from "./pushed";
import { addressOfTap } from "./tapped";

declare const self: ServiceWorkerGlobalScope;

export function showNotifications(): void {
  self.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));
  self.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(new URL(event.notification.data, location.origin).href));
  });
}

/** It is shown even over an open page, since Safari ends a subscription whose pushes show nothing. */
async function show(pushed: Pushed): Promise<void> {
  const { title, ...worded } = await wordPushed(pushed);
  const data = addressOfTap(pushed);
  const options = { ...worded, icon: "/icons/plain-192.png", data, renotify: true };
  await self.registration.showNotification(title, options);
}

/** Uses a tab that is open, so that the player is not left with two that both ring. */
async function open(address: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window" });
  const tab = tabs.find(({ url }) => url === address) ?? tabs[0];
  try {
    if (tab) await Promise.all([tab.focus(), tab.url === address || tab.navigate(address)]);
    else await self.clients.openWindow(address);
  } catch {
    // The system may have discarded the tab.
    await self.clients.openWindow(address);
  }
}
