// The fixtures for a browser whose service worker runs.

import { expect } from "@playwright/test";
import { openFrontDoor } from "./front-door";
import { test as base, DESKTOP } from "./site";

export const test = base.extend({
  door: async ({ baseURL }, use) => {
    const door = await openFrontDoor(baseURL);
    await use(door);
    door.close();
  },

  /** `install(address)` is someone who has opened that page once, and stayed until it was kept. */
  install: async ({ visit, door }, use) => {
    await use(async (address, device = DESKTOP, name = undefined) => {
      const visitor = await visit(name, {
        ...device,
        serviceWorkers: "allow",
        baseURL: door.address,
      });
      await visitor.page.goto(address);
      await expect(visitor.page.getByRole("main")).toBeVisible();
      await noticeNetwork(visitor.page);
      await visitor.page.waitForFunction(
        () => navigator.serviceWorker.controller?.state === "activated",
      );
      return visitor;
    });
  },
});

/** The page looks for a release when its network returns, which spares a test the wait. */
export function noticeNetwork(page) {
  return page.evaluate(() => dispatchEvent(new Event("online"))).catch(unlessReloading);
}

/** A page that has found the release by itself may reload at any moment. */
function unlessReloading(error) {
  if (!error.message.includes("Execution context was destroyed")) throw error;
}
