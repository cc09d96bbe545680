import { expect, test } from "vitest";
import { newVisit } from "../../../tests/new-visit";

async function visit(items) {
  await newVisit(items);
  return { ...(await import("./draft")), ...(await import("../site/drafts")) };
}

test("a list comes back on the next visit with all its mending, and an empty one leaves nothing", async () => {
  const changes = { a: { name: "Mita" }, b: { leftOut: "byHand" }, c: { leftOut: undefined } };
  const [items, draft] = [{}, { text: "1, Mitaa", column: 1, changes }];
  const first = await visit(items);
  first.keepDraft("class", first.storable(draft));
  const { restored, keepDraft, storable, EMPTY } = await visit(items);
  expect(restored("class")).toStrictEqual(draft);
  expect(restored("other")).toEqual(EMPTY);
  keepDraft("class", storable(EMPTY));
  expect(Object.keys(items)).not.toContain("guti.drafts");
});

test("what is damaged in a kept list is left out", async () => {
  const kept = '{"a":{"text":"Mita","column":{},"changes":{"x":{"name":7},"y":null}},"b":null}';
  const { restored, EMPTY } = await visit({ "guti.drafts": kept });
  expect(restored("a")).toEqual({ text: "Mita", changes: { x: {}, y: {} } });
  expect(restored("b")).toEqual(EMPTY);
});
