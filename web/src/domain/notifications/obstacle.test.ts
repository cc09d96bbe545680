import { expect, test } from "vitest";
import { obstacleOf } from "./obstacle";

const ABLE = { siteSends: true, secure: true, inApp: false, iosTab: false, permission: "default" };

test.each([
  [{}, null],
  [{ permission: "granted" }, null],
  [{ permission: "denied" }, "denied"],
  [{ permission: null }, "unsupported"],
  [{ permission: null, iosTab: true }, "not-installed"],
  [{ permission: null, iosTab: true, inApp: true }, "in-app"],
  [{ permission: null, iosTab: true, secure: false }, "insecure"],
  [{ permission: "denied", siteSends: false }, "site-off"],
])("a device with %j is told of the obstacle %s", (differences, obstacle) => {
  expect(obstacleOf({ ...ABLE, ...differences })).toBe(obstacle);
});
