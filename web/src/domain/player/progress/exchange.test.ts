import { beforeEach, expect, test, vi } from "vitest";
import { randomFrom } from "../../../../tests/activity-world";

const [MITA, RAFI] = ["mita", "rafi"].map((id) => ({ id, guest: false }));
const GUEST = { id: "guest", guest: true };

/** What the server has for each player. */
const saved = new Map();
const progressOf = ({ id }) => saved.get(id) ?? { owner: id, version: 0, parts: {} };
const lessonsOf = (player) => progressOf(player).parts.lessons?.done ?? [];

beforeEach(() => {
  saved.clear();
  vi.unstubAllGlobals();
});

/** Answers as the server does. `phone.meanwhile` runs while each answer is on its way. */
function serverFor(phone) {
  async function answer(method, data) {
    phone.requests.push(method);
    await phone.meanwhile(method);
    return data
      ? { data, response: { ok: true } }
      : { error: { code: "progress-changed" }, response: new Response(null, { status: 409 }) };
  }
  return {
    GET: () => answer("GET", progressOf(phone.cookie)),
    POST(_, { body }) {
      const { owner, version, parts } = progressOf(phone.cookie);
      if (body.owner !== owner || body.version !== version) return answer("POST", null);
      saved.set(owner, { owner, version: version + 1, parts: { ...parts, ...body.parts } });
      return answer("POST", { version: version + 1 });
    },
  };
}

/** A page with modules of its own. With no storage stubbed, it keeps everything in memory. */
async function open(player) {
  vi.resetModules();
  await import("../../../../tests/load-rules");
  const { checklist, lessonsDone } = await import("./checklist");
  const { exchange } = await import("./exchange");
  const { changeMember } = await import("../../../platform/storage/roster");
  let known = null;
  const phone = {
    ...(await import("./saved")),
    requests: [],
    meanwhile() {},
    learn: checklist(lessonsDone).add,
    learnt: () => lessonsDone.current.value.done,
    signIn(next) {
      phone.cookie = next;
      changeMember("", { known: { ...next, name: next.id } });
    },
    save: async () => (known = await exchange(known)),
    sync: async () => (known = await exchange(null)),
  };
  Object.assign((await import("../../../platform/api/client")).api, serverFor(phone));
  phone.signIn(player);
  return phone;
}

function storing(items) {
  vi.stubGlobal("localStorage", {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => delete items[key],
  });
  return items;
}

test("what the first release left on a device goes whole to whoever is signed in there", async () => {
  storing({
    "guti.lessons": '{"format":1,"done":["step","capture"]}',
    "guti.puzzles": '{"format":1,"done":["bb0926","05e7a6"]}',
    "guti.daily-puzzle": '{"format":1,"day":20900,"streak":4}',
  });
  await (await open(MITA)).sync();
  const laptop = storing({});
  await (await open(MITA)).sync();
  expect(
    ["lessons", "puzzles", "daily-puzzle"].map((key) => JSON.parse(laptop[`guti.${key}`])),
  ).toMatchObject([
    { format: 1, done: ["capture", "step"] },
    { format: 1, done: ["05e7a6", "bb0926"] },
    { format: 1, runs: [[20897, 20900]] },
  ]);
});

test("a change costs one request, and a player with no progress saves nothing", async () => {
  storing({});
  const phone = await open(MITA);
  await phone.sync();
  phone.learn("step");
  expect(phone.isSaveDue()).toBe(true);
  await phone.save();
  expect([phone.requests, phone.isSaveDue()]).toEqual([["GET", "POST"], false]);
});

test("a guest brings their progress to an account that has some already", async () => {
  const [laptop, phone] = [await open(MITA), await open(GUEST)];
  laptop.learn("chain");
  phone.learn("step");
  await Promise.all([laptop.sync(), phone.sync()]);
  phone.signIn(MITA);
  await phone.save();
  expect([phone.learnt(), lessonsOf(MITA)]).toEqual(Array(2).fill(["chain", "step"]));
});

test("what was saved for one guest is still due for the next whom the player becomes", async () => {
  storing({});
  const phone = await open(GUEST);
  phone.learn("step");
  await phone.sync();
  phone.signIn({ ...GUEST, id: "next" });
  expect(phone.isSaveDue()).toBe(true);
});

test("a tab that has missed a change of player sends nothing to the new one", async () => {
  const phone = await open(MITA);
  await phone.sync();
  phone.cookie = RAFI;
  phone.learn("chain");
  expect([await phone.save(), lessonsOf(RAFI)]).toEqual([null, []]);
});

test.each([1, 2, 3, 4, 5])("two people use four phones on a bad network: seed %i", async (seed) => {
  const random = randomFrom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const phones = [await open(MITA), await open(MITA), await open(MITA), await open(RAFI)];
  const done = { mita: [], rafi: [] };
  function act() {
    const phone = pick(phones);
    const { id } = phone.cookie;
    done[id].push(`${id} ${done[id].length}`);
    phone.learn(done[id].at(-1));
  }
  const lost = new Error("the answer is lost");
  for (const phone of phones) {
    phone.meanwhile = () => {
      if (random() < 0.5) act();
      if (random() < 0.2) throw lost;
    };
  }
  for (let round = 0; round < 30; round++) {
    act();
    const tries = phones.map((phone) => pick([phone.save, phone.sync])());
    await Promise.all(tries.map((one) => one.catch((error) => expect(error).toBe(lost))));
  }

  for (const phone of phones) phone.meanwhile = () => {};
  for (const phone of phones) await phone.sync();
  for (const player of [MITA, RAFI]) expect(lessonsOf(player)).toEqual(done[player.id].sort());
});
