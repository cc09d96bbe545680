import { expect, test } from "vitest";
import { readEntries } from "../../../../build/text/po";

test.each(["en", "bn", "hi"])("the guide names buttons as they are labelled, in %s", (language) => {
  const entries = [...readEntries(language).values()];
  const textsOf = (inGuide) =>
    entries
      .filter(({ key }) => key.startsWith("guide:") === inGuide)
      .map(({ english, translation }) => translation || english);
  // A placeholder in quotes is a word of Windows.
  const quoted = textsOf(true).flatMap((text) => text.match(/(?<=“)[^{”]+(?=”)/g) ?? []);
  expect(quoted.length).toBeGreaterThan(10);
  const labels = textsOf(false);
  expect(quoted.filter((label) => !labels.includes(label))).toEqual([]);
});
