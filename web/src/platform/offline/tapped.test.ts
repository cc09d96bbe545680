import { expect, test } from "vitest";
import { addressOfTap, readTap } from "./tapped";

const to = { id: "7", name: "Guest #12" };
const roundTrip = (page) => readTap(new URL(addressOfTap({ page, to }), "http://site").search);

test("a tap carries its page and its player", () => {
  expect(roundTrip("/game/a1?tournament=b2")).toEqual({ page: "/game/a1?tournament=b2", id: "7" });
});

test("a tap leaves no name in the browser's history", () => {
  expect(addressOfTap({ page: "/invite/a1", to })).not.toContain("Guest");
});

test.each(["//site.invalid", "https://site.invalid", "/\\site.invalid", ""])(
  "a tap never leads to %j",
  (page) => expect(roundTrip(page).page).toBe("/"),
);
