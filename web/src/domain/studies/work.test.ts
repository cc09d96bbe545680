import { expect, test } from "vitest";
import { newVisit } from "../../../tests/new-visit";

test("a set study that would overfill the device is left out, and smaller ones are kept", async () => {
  await newVisit({});
  const lengths = { newest: 60_000, long: 60_000, short: 100 };
  const work = Object.keys(lengths).map((subject, before) => ({
    kind: "study",
    subject,
    number: 3 - before,
    count: 1,
  }));
  (await import("../../platform/api/client")).api.GET = async (_, request) => {
    const record = "*".repeat(lengths[request?.params.path.id]);
    return { response: { ok: true }, data: request ? { title: "", author: "", record } : { work } };
  };
  const { keepWork, workStudies } = await import("./work");
  await keepWork(true);
  expect(workStudies.latest().studies.map(({ id }) => id)).toEqual(["newest", "short"]);
});
