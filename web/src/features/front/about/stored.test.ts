import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { IMPERSONAL, STORED } from "./stored";

const MIGRATIONS = "../crates/store/migrations";

/** Each table's name, and the SQL that makes it or adds to it, in either kind of database. */
function tables() {
  const files = readdirSync(MIGRATIONS, { recursive: true }).filter((name) =>
    name.endsWith(".sql"),
  );
  const sql = files.map((name) => readFileSync(`${MIGRATIONS}/${name}`, "utf8")).join("\n");
  const found = {};
  for (const [, name, rest] of sql
    .replace(/--.*/g, "")
    .matchAll(/(?:CREATE|ALTER)(?: UNLOGGED)? TABLE (\w+)([^;]*)/g)) {
    found[name] = (found[name] ?? "") + rest;
  }
  return found;
}

test("the privacy notice tells of every table, and of no other", () => {
  const told = [...Object.values(STORED).flat(), ...IMPERSONAL];
  expect(told.sort()).toEqual(Object.keys(tables()).sort());
});

test("no table that is said to be impersonal refers to a player", () => {
  const all = tables();
  expect(IMPERSONAL.filter((name) => /player/.test(all[name]))).toEqual([]);
});
