import { expect, test } from "vitest";
import { mayChallenge, obstacleTo, whyUnrated } from "./terms";

const RAFI = { name: "rafi", challengeable: false, score: { wins: 0, draws: 0, losses: 0 } };
const PLAYED = { score: { wins: 0, draws: 0, losses: 1 } };
const ACCOUNT = { name: "mita" };
const GUEST = { name: "Guest #1", guest: true };

test.each([
  [null, "whoever the server allows", { challengeable: true }, GUEST],
  ["yourself", "oneself", { name: "mita" }, ACCOUNT],
  ["blocked", "a blocked player", { blocked: true }, GUEST],
  ["account", "an account, by a stranger", {}, null],
  ["account", "an account, by a guest", {}, GUEST],
  ["guest", "a guest who was never played", { guest: true }, GUEST],
  ["refused", "an account that says no", {}, ACCOUNT],
  ["refused", "a guest's past opponent who says no", PLAYED, GUEST],
  ["refused", "a bot that says no", { computer: true }, null],
])("the obstacle is %s in challenging %s", (obstacle, _, contact, me) => {
  expect(obstacleTo({ ...RAFI, ...contact }, me)).toBe(obstacle);
  // Signing up is a way on, and nothing else is.
  expect(mayChallenge({ ...RAFI, ...contact }, me)).toBe(!obstacle || obstacle === "account");
});

test("only a game between two people with accounts can be rated", () => {
  expect(whyUnrated(RAFI, ACCOUNT)).toBeNull();
  expect(whyUnrated(RAFI, GUEST)).toBe("guest");
  expect(whyUnrated(GUEST, ACCOUNT)).toBe("guest");
  expect(whyUnrated({ ...RAFI, computer: true }, null)).toBe("computer");
  expect(whyUnrated(RAFI, { ...ACCOUNT, computer: true })).toBe("computer");
});
