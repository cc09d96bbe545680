// Several devices and one server, whose rules are those that its own tests hold.

import { beforeEach, expect, test, vi } from "vitest";
import { newVisit } from "../../../tests/new-visit";

/** The server's studies, by key. */
let held = {};
let isFull = false;
/** What happens between the server's work on the next request and its answer. */
let onAnswer = null;

beforeEach(() => {
  [held, isFull, onAnswer] = [{}, false, null];
});

function viewOf(key) {
  const { stamps, record } = held[key];
  const rest = { saved_at: "2027-01-01T00:00:00Z", link: null, removed: false };
  return { ...held[key], ...rest, key, stamp: stamps[0], deleted: !record };
}

const SERVER = {
  GET(key) {
    if (!key) return { studies: Object.keys(held).map(viewOf) };
    return held[key]?.record ? viewOf(key) : "study-not-found";
  },
  PUT(key, body) {
    const old = held[key];
    if (old?.stamps.includes(body.stamps[0])) return viewOf(key);
    if (old?.record && !body.stamps.includes(old.stamps[0])) return "study-changed";
    if (isFull) return "list-full";
    held[key] = body;
    return viewOf(key);
  },
  DELETE(key, _, { seen }) {
    if (!held[key]?.record) return {};
    if (!seen.split(",").includes(held[key].stamps[0])) return "study-changed";
    held[key] = { ...held[key], title: "", record: "" };
    return {};
  },
};

/** A device's storage is its own, and lasts in its modules' memory. */
async function device() {
  await newVisit();
  vi.stubGlobal("localStorage", undefined);
  const { api } = await import("../../platform/api/client");
  for (const [method, serve] of Object.entries(SERVER)) {
    api[method] = async (_, { params, body } = {}) => {
      const data = serve(params?.path.key, body, params?.query);
      const happen = onAnswer;
      onAnswer = null;
      happen?.();
      if (typeof data !== "string") return { data, response: { ok: true } };
      return { error: { code: data }, response: new Response(null, { status: 409 }) };
    };
  }
  const own = { ...(await import("./editing")), ...(await import("./exchange")) };
  return {
    ...own,
    edit: (key, record) => own.saveRecord(own.studyAt(key), record),
    records: () => own.studies.value.map(({ record }) => record).sort(),
    async sync(id = "mita") {
      await own.sendUnsent(id);
      await own.fetchChanged(id);
      await own.sendUnsent(id);
    },
  };
}

/** Two devices that both have one study. */
async function pair() {
  const [phone, laptop] = [await device(), await device()];
  const { key } = phone.addStudy({ title: "Traps", record: "first" });
  await phone.sync();
  await laptop.sync();
  async function settled() {
    for (const one of [phone, laptop, phone]) await one.sync();
    expect(laptop.records()).toEqual(phone.records());
    return phone.records();
  }
  return { phone, laptop, key, settled };
}

async function loseAnswer(one) {
  onAnswer = () => {
    throw new Error("lost");
  };
  await expect(one.sync()).rejects.toThrow("lost");
}

test("edits on two devices are both kept, unless they are the same", async () => {
  const { phone, laptop, key, settled } = await pair();
  for (const one of [phone, laptop]) one.edit(key, "same");
  expect(await settled()).toEqual(["same"]);
  phone.edit(key, "phone");
  laptop.edit(key, "laptop");
  expect(await settled()).toEqual(["laptop", "phone"]);
});

test("a copy says so on every device, in a name that the server takes", async () => {
  const { phone, laptop, key, settled } = await pair();
  laptop.renameStudy(key, "🐅".repeat(60));
  phone.edit(key, "phone");
  laptop.edit(key, "laptop");
  await settled();
  const titles = phone.studies.value.map(({ title }) => title);
  expect(titles.sort()).toEqual(["Traps", `${"🐅".repeat(56)} [2]`]);
});

test.each([0, 1])("an edit outlasts a deletion, whichever is sent first: %i", async (first) => {
  const { phone, laptop, key, settled } = await pair();
  phone.deleteStudy(key);
  laptop.edit(key, "edited");
  await [phone, laptop][first].sync();
  expect(await settled()).toEqual(["edited"]);
  phone.deleteStudy(key);
  expect(await settled()).toEqual([]);
});

test("a lost answer makes no copy, though either device edits on", async () => {
  const { phone, laptop, key, settled } = await pair();
  phone.edit(key, "second");
  await loseAnswer(phone);
  for (let edits = 0; edits < 50; edits++) phone.edit(key, `third ${edits}`);
  await loseAnswer(phone);
  await laptop.sync();
  laptop.edit(key, "fourth");
  await laptop.sync();
  expect(await settled()).toEqual(["fourth"]);
});

test("an edit that is made while a request is under way is sent next", async () => {
  const { phone, key, settled } = await pair();
  phone.edit(key, "second");
  onAnswer = () => phone.edit(key, "third");
  expect(await settled()).toEqual(["third"]);
});

test("a device that is many versions behind follows with no copy", async () => {
  const { phone, key, settled } = await pair();
  for (let edits = 1; edits <= 40; edits++) {
    phone.edit(key, `edit ${edits}`);
    await phone.sync();
  }
  expect(await settled()).toEqual(["edit 40"]);
});

test("a server that has gone back to a backup is given what it lost", async () => {
  const { phone, key, settled } = await pair();
  const backup = structuredClone(held);
  phone.edit(key, "second");
  phone.addStudy({ title: "New", record: "new" });
  await phone.sync();
  held = backup;
  expect(await settled()).toEqual(["new", "second"]);
});

test("a tab that saves over another's edit makes a copy, and keeps its new name otherwise", async () => {
  const { phone, key } = await pair();
  const opened = phone.studyAt(key);
  phone.renameStudy(key, " New\u202e \n name ");
  expect(phone.saveRecord(opened, "one tab")).toMatchObject({ key, title: "New name" });
  expect(phone.saveRecord(opened, "other tab").title).toBe("Traps [2]");
  expect(phone.records()).toEqual(["one tab", "other tab"]);
});

test("a study that the server has no room for stays, and goes once there is", async () => {
  const { phone, settled } = await pair();
  const { key } = phone.addStudy({ title: "More", record: "more" });
  isFull = true;
  await phone.sync();
  expect(phone.refusals.value[key]).toBe("list-full");
  isFull = false;
  expect(await settled()).toEqual(["first", "more"]);
  expect(phone.refusals.value[key]).toBeUndefined();
});

test("the limits count bytes, and past one nothing changes", async () => {
  const phone = await device();
  const add = (record) => phone.addStudy({ title: "A", record });
  expect(add("ক".repeat(21_846))).toBe("tooLong");
  const [{ key }] = Array.from({ length: 8 }, () => add("a".repeat(65_536)));
  expect(add("a")).toBe("noRoom");
  phone.edit(key, "a");
  for (let count = 8; count < 100; count++) add("a");
  expect(add("a")).toBe("tooMany");
  expect(phone.edit(key, "a".repeat(65_536))).toBe("noRoom");
  expect(phone.records().filter((record) => record === "a")).toHaveLength(93);
});
