// Pupils and their cards on one phone. Each `load` is a page.

import { beforeEach, expect, test, vi } from "vitest";
import { newVisit } from "../../../tests/new-visit";

let items = {};
/** Who each slot's cookie signs in. */
let cookies = {};
let address = "";

beforeEach(() => {
  [items, cookies, address] = [{}, {}, ""];
  const replace = (next) => (address = next);
  vi.stubGlobal("location", { ...new URL("http://site/"), href: "", replace, reload() {} });
  vi.stubGlobal("addEventListener", () => {});
  let now = 0;
  vi.spyOn(Date, "now").mockImplementation(() => ++now);
});

vi.mock("../../platform/navigation/router", () => ({}));

/** A card's code is its pupil's name here. */
const pupil = (name) => ({ id: name, name, guest: false, pupil: { class: { name: "5A" } } });

async function load() {
  await newVisit(items);
  const { api } = await import("../../platform/api/client");
  const slotIn = (headers) => headers["Guti-Player"].split(".")[0];
  const response = { ok: true };
  api.GET = async (_, { headers }) => ({ data: { me: cookies[slotIn(headers)] }, response });
  api.POST = async (route, { headers, body }) => {
    if (route === "/sign-out") delete cookies[slotIn(headers)];
    else cookies[slotIn(headers)] = pupil(body.code);
    return { data: cookies[slotIn(headers)], response };
  };
  const { checklist, lessonsDone } = await import("./progress/checklist");
  const { partsOnDevice } = await import("./progress/parts");
  const { noteSaved } = await import("./progress/saved");
  const page = {
    ...(await import("./leaving")),
    ...(await import("./pupils")),
    ...(await import("./unsent")),
    ...(await import("../../platform/storage/roster")),
    learn: checklist(lessonsDone).add,
    learnt: () => lessonsDone.current.value.done,
    sync: () => noteSaved(partsOnDevice()),
    names: () => page.listed.value.map(({ known }) => known?.name),
  };
  const { recognise } = await import("./recognition");
  if (!recognise(cookies[page.player.value.slot] ?? null)) return load();
  await (await import("./absent")).settleAbsent();
  return page;
}

async function scan(name) {
  const page = await load();
  const member = await page.signInByCard(name);
  if (member.key !== page.player.value.key) await page.switchTo(member);
  return load();
}

test("a card takes nothing from whoever had the phone, and gives them nothing", async () => {
  (await load()).learn("step");
  const mitas = await scan("Mita");
  expect(mitas.learnt()).toEqual([]);
  mitas.learn("chain");
  await mitas.switchTo(mitas.roster.value[0]);
  expect((await load()).learnt()).toEqual(["step"]);
});

test("a pupil who scans again has one tile, one sign-in, and what they had not sent", async () => {
  (await scan("Mita")).learn("chain");
  await scan("Rafi");
  await scan("Mita");
  const page = await scan("Mita");
  expect([page.names(), page.learnt()]).toEqual([["Mita", "Rafi"], ["chain"]]);
  expect(Object.values(cookies).map(({ name }) => name)).toEqual(["Rafi", "Mita"]);
});

test("a full phone lets go of the pupil who was there longest ago, unless their work is unsent", async () => {
  (await scan("unsent")).learn("chain");
  const second = await scan("sent");
  second.learn("step");
  second.sync();
  const later = ["3", "4", "5", "6", "7", "8", "9"];
  for (const name of later) await scan(name);
  expect((await load()).names()).toEqual(["unsent", ...later]);
  expect(JSON.stringify([items, cookies])).not.toMatch(/"sent\\?"|step/);
}, 30_000);

test("when a card is replaced, the next player has neither its pupil's name nor their work", async () => {
  (await scan("Mita")).learn("chain");
  cookies = {};
  const page = await load();
  expect(address).toBe("/card?ended");
  expect([page.player.value.nickname, page.names(), page.learnt()]).toEqual([
    undefined,
    [undefined],
    [],
  ]);
  expect((await scan("Mita")).learnt()).toEqual(["chain"]);
});

test("a pupil who signs out leaves the phone asking for the next card", async () => {
  await scan("Mita");
  const { api } = await import("../../platform/api/client");
  api.POST = async () => ({ response: { ok: true } });
  await (await import("./account")).signOut();
  expect(address).toBe("/card");
});

test("pupils who are each the first on a phone are not given one face", async () => {
  const faces = [];
  for (const luck of [0.1, 0.6]) {
    [items, cookies] = [{}, {}];
    const { key } = await (await load()).signInByCard("Mita");
    const random = vi.spyOn(Math, "random").mockReturnValue(luck);
    (await import("../../features/account/players/faces")).giveFace(key);
    random.mockRestore();
    faces.push((await import("./face/choice")).storedChoice(key).face);
  }
  expect(new Set(faces).size).toBe(2);
});

test("the tile of a pupil whose sign-in has ended is taken away", async () => {
  const { slot } = (await scan("Mita")).player.value;
  const page = await scan("Rafi");
  delete cookies[slot];
  await page.dropEndedPupils();
  expect(page.names()).toEqual(["Rafi"]);
});

test("work is unsent from when it is done until the server has it", async () => {
  const page = await scan("Mita");
  expect(page.unsent.value).toBeNull();
  page.learn("chain");
  expect(page.unsent.value).toEqual({ progress: true, games: 0 });
  page.sync();
  expect(page.unsent.value).toBeNull();
});
