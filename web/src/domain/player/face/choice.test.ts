import { expect, test } from "vitest";
import { readChoice, reconcile } from "./choice";

const sent = (face, owner) => ({ face, owner, unsent: false });
const unsent = (face, owner) => ({ face, owner, unsent: true });
const mita = (face) => ({ name: "mita", face });

test.each([
  ["a stranger keeps their choice", unsent("a", null), null, unsent("a", null)],
  [
    "a stranger's choice goes into a new account",
    unsent("a", null),
    mita(null),
    unsent("a", "mita"),
  ],
  ["a stranger's choice replaces nobody's face", unsent("a", null), mita("b"), sent("b", "mita")],
  [
    "a choice made offline is still to be sent",
    unsent("a", "mita"),
    mita("b"),
    unsent("a", "mita"),
  ],
  ["so is taking a face off", unsent(null, "mita"), mita("b"), unsent(null, "mita")],
  [
    "a choice that the server has is not sent again",
    unsent("a", "mita"),
    mita("a"),
    sent("a", "mita"),
  ],
  ["a choice on another device is followed", sent("a", "mita"), mita("b"), sent("b", "mita")],
  ["signing out leaves no face behind", unsent("a", "mita"), null, sent(null, null)],
  ["the next player does not inherit a face", unsent("a", "rafi"), mita(null), sent(null, "mita")],
])("%s", (_, kept, me, standing) => {
  expect(reconcile(kept, me)).toEqual(standing);
});

test("a damaged choice is no choice", () => {
  expect(readChoice({ face: 3, owner: {}, unsent: "yes" })).toEqual(sent(null, null));
});
