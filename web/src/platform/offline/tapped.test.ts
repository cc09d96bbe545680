import { expect, test } from "vitest";
import { addressOfTap, readTap } from "./tapped";

const to = { id: "7", name: "Guest #12" };
const roundTrip = (page) => readTap(new URL(addressOfTap({ page, to }), "http://site").search);

test("a tap carries its page and its player", () => {
  expect(roundTrip("/game/a1?tournament=b2")).toEqual({ page: "/game/a1?tournament=b2", to });
});

test("a message that names nobody opens its page directly", () => {
  expect(addressOfTap({ page: "/invite/a1" })).toBe("/invite/a1");
});

test.each(["//site.invalid", "https://site.invalid", "/\\site.invalid", ""])(
  "a tap never leads to %j",
  (page) => expect(roundTrip(page).page).toBe("/"),
);
