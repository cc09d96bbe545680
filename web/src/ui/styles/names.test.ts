import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

// A style sheet stays once it has been fetched, so two pages that shared a name would change each other.
test("each class and each animation is defined in one style sheet", () => {
  const owners = new Map();
  for (const file of readdirSync("src", { recursive: true }).filter((name) =>
    name.endsWith(".css"),
  )) {
    const names = readFileSync(`src/${file}`, "utf8").match(/^(\.|@keyframes )[\w-]+(?= \{|,)/gm);
    for (const name of new Set(names)) owners.set(name, [...(owners.get(name) ?? []), file]);
  }
  expect(owners.size).toBeGreaterThan(100);
  expect([...owners].filter(([, files]) => files.length > 1)).toEqual([]);
});
