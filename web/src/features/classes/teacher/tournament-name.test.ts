import { expect, test } from "vitest";
import { freeName } from "./tournament-name";

test("a class's tournaments each get a name of their own", () => {
  const wanted = ["6A championship", "6A"] as const;
  expect(freeName(wanted, [], String)).toBe("6A championship");
  expect(freeName(wanted, ["6A championship", "6A championship (2)"], String)).toBe(
    "6A championship (3)",
  );
});

test("the longest name of a class still leaves room for the number", () => {
  const long = "ক".repeat(60);
  const wanted = [`${long} championship`, long] as const;
  expect(freeName(wanted, [], String)).toBe(long);
  expect(freeName(wanted, [long], String)).toBe(`${"ক".repeat(56)} (2)`);
});
