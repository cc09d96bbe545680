import { afterEach, expect, test, vi } from "vitest";
import { isReturning } from "./returning";

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["language", "bn", false],
  ["lessons", '{"format":1,"done":["step"]}', true],
  ["lessons", '{"format":1,"done":[]}', false],
  ["daily-puzzle", '{"format":1,"day":20900,"streak":4}', true],
  ["daily-puzzle", '{"format":1,"runs":[],"day":0,"streak":0,"seen":[]}', false],
  ["ladder", '{"format":1,"games":[]}', false],
  ["face", '{"format":1,"face":null,"owner":"mita"}', true],
])("a device that keeps only %s, as %s, has a returning player: %s", (key, value, returning) => {
  vi.stubGlobal("localStorage", { getItem: (asked) => (asked === `guti.${key}` ? value : null) });
  expect(isReturning()).toBe(returning);
});
