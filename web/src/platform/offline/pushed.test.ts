import { expect, test } from "vitest";
import { wordPushed } from "./pushed";

const CHALLENGE = {
  kind: "challenged",
  name: "mita",
  computer: false,
  language: "en",
  to: { id: "7", name: "rafi" },
};

test.each([
  ["labels a computer", { computer: true }, "mita (computer) challenges you"],
  ["names a guest", { name: "Guest #042", language: "bn" }, "অতিথি ০৪২ আপনাকে চ্যালেঞ্জ করেছেন"],
  ["takes no other numbered name for a guest's", { name: "Cup #3" }, "Cup #3 challenges you"],
  ["falls back on English", { language: "ur" }, "mita challenges you"],
  ["of an unknown kind is still shown", { kind: "newer" }, "Something is waiting for you"],
])("a notification %s", async (_, differences, title) => {
  expect((await wordPushed({ ...CHALLENGE, ...differences })).title).toBe(title);
});
