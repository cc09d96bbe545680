import { faceText } from "virtual:text/face";
import { expect, test } from "vitest";
import { pictureOf, portraitOf } from "./art";

test("every face that can be chosen has a picture of its own", async () => {
  await faceText.load();
  const pictures = Object.keys(faceText().names).map((face) => portraitOf({ face }));
  expect(new Set(pictures.filter(Boolean)).size).toBe(16);
});

test.each([null, "face-99", "zen-fox", "bot", "blank"])(
  "a person with %s is shown as their piece",
  (face) => {
    expect(pictureOf({ face, side: "soldiers" })).toBe(pictureOf({ side: "soldiers" }));
  },
);

test("a computer is never shown with a person's face", () => {
  expect(portraitOf({ level: "zen-unknown", face: "face-1" })).toBeUndefined();
  const bot = portraitOf({ computer: true });
  expect(bot).toBeDefined();
  expect(portraitOf({ computer: true, level: null, face: "face-1" })).toBe(bot);
  expect(portraitOf({ computer: true, level: "zen-fox" })).not.toBe(bot);
});
