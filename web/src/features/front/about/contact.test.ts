import { expect, test } from "vitest";
import { linkOf } from "./contact";

test.each([
  ["help@guti.example", "mailto:help@guti.example"],
  ["https://guti.example/contact", "https://guti.example/contact"],
  ["+880 1700-000000", "tel:+8801700000000"],
  ["Room 7, after school", undefined],
  ["javascript:alert(1)//@a", undefined],
])("the contact %s links to %s", (contact, link) => {
  expect(linkOf(contact)).toBe(link);
});
