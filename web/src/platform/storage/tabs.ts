// Messages to this browser's other tabs. They go by storage, as Safari 15 has no BroadcastChannel.

import { nameOf, remember } from "./storage";

/** What a tab has just changed. */
type Topic = "sign-in" | "seek" | "recovery-code";

export function tellTabs(topic: Topic): void {
  // Only a change of value is passed on.
  remember("tab-message", `${topic} ${Math.random()}`);
}

export function hearTabs(topic: Topic, listener: () => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === nameOf("tab-message") && newValue?.startsWith(`${topic} `)) listener();
  });
}
