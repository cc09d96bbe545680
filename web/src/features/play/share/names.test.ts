import { expect, test } from "vitest";
import { ownName, publicName } from "./names";

const guest = { id: "1", name: "Guest #4998016", guest: true };

test("the sharer goes by their account or their nickname, and never by a number", () => {
  expect(ownName({ known: { name: "mita", guest: false }, nickname: "Tuli" })).toBe("mita");
  expect(ownName({ known: guest, nickname: "Tuli" })).toBe("Tuli");
  expect(ownName({ known: guest })).toBeUndefined();
});

test("a pupil's real name is on no picture", () => {
  const known = { name: "Mita Roy", guest: false, pupil: { class: "7 B" } };
  expect(ownName({ known })).toBeUndefined();
  expect(publicName({ name: "Mita Roy", pupil: true })).toBeUndefined();
});

test("anybody else is named only by an account", () => {
  expect(publicName({ name: "rafi", alias: "Rafi Ahmed" })).toBe("rafi");
  expect(publicName({ ...guest, alias: "Tuli" })).toBeUndefined();
  expect(publicName({ name: "Anonymous", deleted: true })).toBeUndefined();
});
