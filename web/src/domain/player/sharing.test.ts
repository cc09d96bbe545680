// One device in several hands. Each `load` is a page, which is for one player from start to end.

import { beforeEach, expect, test, vi } from "vitest";
import { newVisit } from "../../../tests/new-visit";

const [MITA, RAFI] = ["mita", "rafi"].map((id) => ({ id, name: id, guest: false }));
const GUEST = { id: "guest", name: "Guest #1", guest: true };

const game = (moves) => ({
  ...{ format: 1, began: moves.length + 1, opponent: "zen-calm", side: "soldiers", start: "" },
  ...{ moves, given: 0, minutes: null, clock: null, outcome: null },
});

let items = {};
let signedOut = [];

beforeEach(() => {
  items = {};
  signedOut = [];
  vi.stubGlobal("location", { ...new URL("http://site/"), href: "", replace() {}, reload() {} });
  vi.stubGlobal("history", { replaceState() {} });
  vi.stubGlobal("addEventListener", () => {});
});

vi.mock("../../platform/navigation/router", () => ({}));

/** Loads the page, which then hears from the server that `me` is signed in. */
async function load(me) {
  await newVisit(items);
  (await import("./earlier-release")).openEarlierStorage();
  const { checklist, lessonsDone } = await import("./progress/checklist");
  const { partsOnDevice } = await import("./progress/parts");
  const { noteSaved } = await import("./progress/saved");
  (await import("../../platform/api/client")).api.POST = async (_, { headers }) => {
    signedOut.push(headers["Guti-Player"]);
    return { response: { ok: true } };
  };
  const page = {
    ...(await import("./leaving")),
    ...(await import("./recognition")),
    ...(await import("./absent")),
    ...(await import("../../platform/api/naming")),
    ...(await import("../../platform/storage/roster")),
    learn: checklist(lessonsDone).add,
    learnt: () => lessonsDone.current.value.done,
    sync: () => noteSaved(partsOnDevice()),
  };
  if (me === undefined) return page;
  if (!page.recognise(me)) return load(me);
  await page.settleAbsent();
  return page;
}

test("a guest's progress outlasts their sign-in, and leaves with the account that they make", async () => {
  (await load(GUEST)).learn("step");
  expect((await load(null)).learnt()).toEqual(["step"]);
  expect((await load(MITA)).learnt()).toEqual(["step"]);
  expect((await load(null)).learnt()).toEqual([]);
  expect((await load(RAFI)).learnt()).toEqual([]);
});

test("an account whose progress was all sent leaves none of it on the device", async () => {
  const page = await load(MITA);
  page.learn("chain");
  page.sync();
  await load(null);
  expect(JSON.stringify(items)).not.toMatch(/chain|mita/);
});

test("what was unsent when a sign-in ended is hidden from others, and waits for its owner", async () => {
  (await load(MITA)).learn("chain");
  const rafis = await load(RAFI);
  rafis.learn("step");
  expect([rafis.learnt(), rafis.listed.value.length]).toEqual([["step"], 1]);
  expect((await load(MITA)).learnt()).toEqual(["chain"]);
  expect((await load(RAFI)).learnt()).toEqual(["step"]);
});

test("of an account that has left, the device keeps only what is unsent, and no name", async () => {
  const mita = { ...MITA, name: "Mita Das" };
  (await load(mita)).learn("chain");
  const { finishedGamesOf, keepFinished } = await import("../game/finished");
  const { keepDraft } = await import("../site/drafts");
  keepFinished([
    { ...game(["c4-c5"]), began: 1 },
    { ...game(["b4-a5"]), keptBy: MITA.id },
  ]);
  keepDraft("results cup", ["draw"]);
  keepDraft("pupils 5a", "Salma");
  items["guti.review"] = "Mita Das";

  await load(null);
  expect(JSON.stringify(items)).not.toMatch(/Mita Das|Salma/);
  expect(finishedGamesOf("").map(({ moves }) => moves)).toEqual([["c4-c5"]]);
  expect((await load(mita)).learnt()).toEqual(["chain"]);
  expect((await import("../site/drafts")).draftOf("results cup")).toEqual(["draw"]);
});

test("a sign-in that fails leaves no answer about staying on the player who is here", async () => {
  const { player } = await load(GUEST);
  const { enterAccount } = await import("./account");
  await expect(enterAccount(true, () => Promise.reject(new Error("wrong")))).rejects.toThrow();
  expect(player.value.stays).toBeUndefined();
  await enterAccount(true, async () => {});
  expect(player.value.stays).toBe(true);
});

test.each([
  ["/sign-in", undefined],
  ["http://site/sign-up#code", "/settings"],
])("at a switch that leads to %s, the way back from a form is %s", async (address, back) => {
  const tab = new Map([["guti.return", "/settings"]]);
  vi.stubGlobal("sessionStorage", { removeItem: (key) => tab.delete(key) });
  Object.assign(location, { href: "http://site/sign-up#code", reload: vi.fn() });
  await (await load(GUEST)).switchTo({}, address);
  expect(tab.get("guti.return")).toBe(back);
  expect(location.reload).toHaveBeenCalledTimes(back ? 1 : 0);
});

test("a tab that has missed a switch stores and asks only for its own player", async () => {
  const asleep = await load(GUEST);
  await (await load(GUEST)).switchTo({ nickname: "Tuli" });
  asleep.learn("chain");
  const tulis = await load(null);
  expect([tulis.learnt(), asleep.named()]).toEqual([[], "0.guest"]);
  expect(tulis.named()).toMatch(/^\w{8}$/);
  await tulis.switchTo(tulis.roster.value[0]);
  expect((await load(GUEST)).learnt()).toEqual(["chain"]);
});

test.each([
  [MITA, true, []],
  [MITA, false, ["0.mita"]],
  [{ ...MITA, staff: "moderator" }, true, ["0.mita"]],
])("at a switch, %j who said %j to staying is signed out of %j", async (me, stays, slots) => {
  const page = await load(me);
  page.changeMember("", { stays });
  await page.switchTo({ nickname: "Tuli" });
  expect(signedOut).toEqual(slots);
  expect((await load(null)).listed.value.length).toBe(stays ? 2 : 1);
});

test("an account that was made staff meanwhile cannot be entered by a tap", async () => {
  const page = await load(MITA);
  page.changeMember("", { stays: true });
  await page.switchTo({ nickname: "Tuli" });
  const tulis = await load(null);
  await tulis.switchTo(tulis.roster.value[0]);
  expect((await load()).recognise({ ...MITA, staff: "operator" })).toBe(false);
  await load(null);
  expect(signedOut).toEqual(["0.mita"]);
});

test("an account's game against Zen is not displaced by one with no moves", async () => {
  const games = () => import("../game/saved-game");
  await load(MITA);
  (await games()).saveGame(game(["c4-c5"]));
  await load(null);
  (await games()).saveGame(game([]));
  await load(MITA);
  expect((await games()).loadGame("zen").moves).toEqual(["c4-c5"]);
});

test("staff come back to the form in their own language", async () => {
  const teachers = await load({ ...MITA, staff: "moderator" });
  teachers.changeMember("", { stays: true });
  await teachers.switchTo({ key: "tuli", nickname: "Tuli" });
  items["guti.tuli.language"] = "bn";
  const tulis = await load(null);
  await tulis.switchTo(tulis.roster.value[0]);
  await load(null);
  expect((await import("../../platform/storage/storage")).recall("language")).toBeNull();
});

test("removing a player leaves nothing of theirs, and all of another's", async () => {
  const first = await load(null);
  first.learn("step");
  await first.switchTo({ nickname: "Tuli" });
  const tulis = await load(null);
  tulis.learn("chain");
  (await load(null)).removePlayer();
  tulis.learn("chain, in a tab that is still open");
  expect(JSON.stringify(items)).not.toMatch(/chain|Tuli/);
  expect((await load(null)).learnt()).toEqual(["step"]);
});

test("each part that release 0.1.0 stored goes to its recorded owner", async () => {
  const lessons = (name) => ({ lessons: { format: 1, done: [name] } });
  items["guti.lessons"] = '{"format":1,"done":["capture","step"]}';
  items["guti.progress"] = JSON.stringify({
    format: 1,
    owner: { id: "mita", guest: false },
    saved: "",
    unsent: { rafi: lessons("chain") },
    found: lessons("step"),
  });
  expect((await load(null)).learnt()).toEqual([]);
  expect((await load(RAFI)).learnt()).toEqual(["chain"]);
  expect((await load(MITA)).learnt()).toEqual(["capture", "step"]);
});

test.each(["", "{", "[]", '{"members":[7,null,{"key":1}]}'])(
  "with a damaged list of players, the first still has their progress: %s",
  async (text) => {
    (await load(null)).learn("step");
    items["guti.players"] = text;
    expect((await load(null)).learnt()).toEqual(["step"]);
  },
);

test("analysis boards with notes wait for their account unseen, and mere moves leave the device", async () => {
  async function boardsFor(me) {
    await load(me);
    const { keepBoard, kept } = await import("../studies/boards");
    const keep = (id, record) => keepBoard({ id, record, opened: "", latest: "" });
    return { keep, ids: kept.latest().boards.map(({ id }) => id) };
  }
  const mitas = await boardsFor(MITA);
  mitas.keep("comment", "1. c4-c5 {Mine} *");
  mitas.keep("side line", "1. c4-c5 (1. b4-a5) *");
  const rafis = await boardsFor(RAFI);
  expect(rafis.ids).toEqual([]);
  rafis.keep("moves", '[Soldiers "Rafi (5A)"]\n\n1. c4-c5 *');
  (await boardsFor(null)).keep("meanwhile", "1. b4-a5 *");
  expect(JSON.stringify(items)).not.toMatch(/rafi/i);
  expect((await boardsFor(MITA)).ids).toEqual(["side line", "comment", "meanwhile"]);
});

test("a nameless player who has only written on a board stays on the device at a switch", async () => {
  const page = await load(null);
  const { keepBoard } = await import("../studies/boards");
  keepBoard({ id: "a", record: "{Mine} *", opened: "", latest: "" });
  await page.switchTo({ nickname: "Tuli" });
  expect((await load(null)).listed.value).toHaveLength(2);
  expect(items["guti.analysis"]).toContain("Mine");
});

test("a pupil's set work waits for their next turn with the device, and ends with their sign-in", async () => {
  const pupil = { ...MITA, pupil: { class: { name: "5A" } } };
  const page = await load(pupil);
  const work = { "guti.work": "Chains", "guti.work-studies": "Traps" };
  Object.assign(items, work);
  page.learn("step");
  await page.switchTo({ nickname: "Tuli" });
  const tulis = await load(null);
  expect(items).toMatchObject(work);
  await tulis.switchTo(tulis.roster.value[0]);
  await load(null);
  expect(JSON.stringify(items)).not.toMatch(/Chains|Traps|5A/);
});

test("an account's unsent study waits for it unseen, and its sent ones leave the device", async () => {
  async function studiesFor(me) {
    await load(me);
    return import("../studies/editing");
  }
  const titlesFor = async (me) => (await studiesFor(me)).studies.value.map(({ title }) => title);
  const guest = await studiesFor(GUEST);
  const { key } = guest.addStudy({ title: "Traps", record: "*" });
  expect(await titlesFor(MITA)).toEqual(["Traps"]);
  expect(await titlesFor(null)).toEqual([]);
  (await studiesFor(null)).addStudy({ title: "Meanwhile", record: "*" });
  const mita = await studiesFor(MITA);
  expect(mita.studyAt(key).title).toBe("Traps");
  expect(mita.studies.value).toHaveLength(2);
  for (const study of mita.studies.value) {
    mita.replace(study.key, { ...study, kept: { stamp: study.stamps[0], by: MITA.id } });
  }
  expect(await titlesFor(RAFI)).toEqual([]);
  expect(JSON.stringify(items)).not.toContain("Traps");
});
