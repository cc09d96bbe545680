import { afterEach, expect, test, vi } from "vitest";
import { connection, noteReached } from "./connection";

afterEach(() => vi.unstubAllGlobals());

test.each([
  [false, "offline"],
  [true, "unreachable"],
])("after a late answer, a failure with onLine %s means %s", (onLine, state) => {
  vi.stubGlobal("navigator", { onLine });
  noteReached(true);
  expect(connection.value).toBe("online");
  noteReached(false);
  expect(connection.value).toBe(state);
});
