import { expect, test } from "vitest";
import { newVisit } from "../../../../tests/new-visit";

async function placeOn(items, review) {
  await newVisit(items);
  return (await import("./kept")).keptPlace(review);
}

test("a place is found again only in its own review, and not if it is damaged", async () => {
  const [items, place] = [{}, { moment: 1, turn: 7 }];
  (await placeOn(items, "a4-a5")).write(place);
  expect((await placeOn(items, "a4-a5")).read()).toEqual(place);
  expect((await placeOn(items, "b4-a5")).read()).toBeUndefined();
  items["guti.review-place"] = items["guti.review-place"].slice(0, -3);
  expect((await placeOn(items, "a4-a5")).read()).toBeUndefined();
});
