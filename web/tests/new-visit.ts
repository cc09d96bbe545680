import { vi } from "vitest";

/** Has the modules that are imported next start afresh, with this much in the browser's storage. */
export async function newVisit(items = {}) {
  vi.resetModules();
  vi.stubGlobal("localStorage", {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => delete items[key],
  });
  await import("./load-rules");
}
