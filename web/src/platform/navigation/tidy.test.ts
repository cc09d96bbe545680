import { expect, test } from "vitest";
import links from "../../../tests/chat-links.txt?raw";
import { tidied } from "./tidy";

const cases = links.split("\n").filter((line) => line.startsWith("/"));

test.each(cases.map((line) => line.split(" ")))("%s means %s", (sent, meant) => {
  expect(tidied(new URL(sent, "http://site"))).toBe(meant);
});
