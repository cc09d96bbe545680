import { afterEach, expect, test, vi } from "vitest";
import { stored } from "../../../platform/storage/stored";
import { checklist, lessonsDone } from "./checklist";

const inNewTab = () => checklist(stored("lessons", lessonsDone.read));

function storing(text) {
  const items = new Map([["guti.lessons", text]]);
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  });
  return items;
}

afterEach(() => vi.unstubAllGlobals());

test("a list from the first release opens, and keeps what another tab has added", () => {
  const items = storing('{"format":1,"done":["step"]}');
  const list = inNewTab();
  expect([list.has("step"), list.has("chain")]).toEqual([true, false]);
  inNewTab().add("guard");
  list.add("chain");
  expect(items.get("guti.lessons")).toBe('{"format":1,"done":["chain","guard","step"]}');
});

test.each(["", "{", "null", "7", '{"format":1,"done":"step"}', '{"format":1,"done":[null]}'])(
  "the damaged value %j reads as nothing done",
  (text) => {
    const items = storing(text);
    inNewTab().add("chain");
    expect(items.get("guti.lessons")).toBe('{"format":1,"done":["chain"]}');
  },
);

test("progress lasts for the visit where storage refuses to write", () => {
  storing('{"format":1,"done":["step"]}');
  localStorage.setItem = () => {
    throw new Error("full");
  };
  const list = inNewTab();
  list.add("capture");
  list.add("chain");
  expect(["step", "capture", "chain"].map(list.has)).toEqual([true, true, true]);
});
