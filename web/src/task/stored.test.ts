import { afterEach, expect, test, vi } from "vitest";
import { checklist } from "./stored";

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
  const list = checklist("lessons");
  expect([list.has("step"), list.has("chain")]).toEqual([true, false]);
  checklist("lessons").add("guard");
  list.add("chain");
  expect(items.get("guti.lessons")).toBe('{"format":1,"done":["step","guard","chain"]}');
});

test.each(["", "{", "null", "7", '{"format":1,"done":"step"}', '{"format":1,"done":[null]}'])(
  "the damaged value %j reads as nothing done",
  (text) => {
    const items = storing(text);
    checklist("lessons").add("chain");
    expect(items.get("guti.lessons")).toBe('{"format":1,"done":["chain"]}');
  },
);

test("progress lasts for the visit where storage refuses to write", () => {
  storing('{"format":1,"done":["step"]}');
  localStorage.setItem = () => {
    throw new Error("full");
  };
  const list = checklist("lessons");
  list.add("capture");
  list.add("chain");
  expect(["step", "capture", "chain"].map(list.has)).toEqual([true, true, true]);
});
