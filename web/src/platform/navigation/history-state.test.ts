import { expect, test, vi } from "vitest";
import { newVisit } from "../../../tests/new-visit";

async function pageOf(current) {
  await newVisit({ "guti.players": JSON.stringify({ current }) });
  return import("./history-state");
}

test("an entry keeps each player's values apart, and release 0.1.0's are the first player's", async () => {
  const entry = { state: { search: "mita" }, replaceState: (state) => (entry.state = state) };
  vi.stubGlobal("history", entry);
  const second = await pageOf("tuli");
  expect(second.recallForEntry("search")).toBeUndefined();
  second.rememberForEntry("search", "rafi");
  expect(second.recallForEntry("search")).toBe("rafi");
  expect((await pageOf("")).recallForEntry("search")).toBe("mita");
});
