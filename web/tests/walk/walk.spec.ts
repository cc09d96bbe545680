// A seeded random walk. Three people on two phones press what is on screen, while things go wrong.
// `scripts/walk` runs it for longer, or from a given seed.

import { expect } from "@playwright/test";
import { randomFrom } from "../activity-world";
import { test } from "../browser/acquaintances";
import { PHONE } from "../browser/site";
import { PASSWORD } from "../browser/visitor";
import { greediestMove } from "../moves";
import { checkAgreement, checkScreen, Marks, watchConsole } from "./checks";
import { Phone } from "./phone";

const { GUTI_WALK_SEED = 1, GUTI_WALKS = 2, GUTI_WALK_STEPS = 50 } = process.env;
const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };
const BOT = "robi";

/** Each step with its weight. It returns what it did, if that says more than its name. */
function stepsFor({ server, rival, bot, pick }) {
  const anyOf = (rivals) => pick(rivals.filter(Boolean));
  const quietly = (who, route, data) => who.page.request.post(`/api/v1${route}`, { data });
  const gameOf = async (who) => (await who.get("/me")).playing[0];
  return {
    "presses anything": [30, (phone) => phone.pressAnything()],
    moves: [14, (phone) => phone.move()],
    reloads: [4, (phone) => phone.open(phone.page.url())],
    "goes back": [
      3,
      async (phone) => {
        await phone.setOffline(false);
        await phone.page.goBack().catch(() => undefined);
        if (!phone.page.url().startsWith("http")) await phone.open("/");
      },
    ],
    "opens a page": [
      5,
      (phone) => phone.open(pick(["/", "/play", "/journey", "/local", "/people"])),
    ],
    "starts a game against Zen": [
      5,
      (phone) => phone.open("/local?opponent=zen-chick&side=soldiers&minutes=10"),
    ],
    "loses to Zen": [4, (phone) => phone.loseToZen()],
    "beats Zen": [6, (phone) => phone.beatZen()],
    "loses or finds the signal": [5, (phone) => phone.setOffline(!phone.offline)],
    "is to lose a reply": [
      3,
      ({ page }) => {
        const lose = (route) =>
          route
            .fetch()
            .finally(() => route.abort())
            .catch(() => undefined);
        return page.route(/\/(moves|seeks|resign|progress|me\/games)$/, lose, { times: 1 });
      },
    ],
    "hands the phone over": [
      6,
      async (phone) => {
        const next = anyOf(phone.people.map((one) => one !== phone.holder && one));
        if (!next) return "to nobody";
        for (const who of [rival, bot, ...phone.people.flatMap(({ api }) => api ?? [])]) {
          const game = await gameOf(who);
          if (game) await quietly(who, `/games/${game}/resign`);
        }
        const way = pick(["switching", "switching", "signing out"]);
        await phone.handTo(next, way);
        return `to ${next.name} by ${way}`;
      },
    ],
    "is challenged": [
      6,
      async ({ holder }) => {
        const from = pick([rival, bot]);
        const { id } = await (await quietly(from, "/invitations", { to: holder.name })).json();
        if (id) await quietly(from, `/invitations/${id}/ready`);
      },
    ],
    "gets a game": [
      4,
      async (phone) => {
        const { api } = phone.holder;
        if (!api) return "no";
        for (const who of [rival, api]) await quietly(who, "/seeks", { casual: true });
        const game = await gameOf(api);
        if (game) await phone.open(`/game/${game}`);
      },
    ],
    "has a rival looking": [3, () => quietly(rival, "/seeks", { casual: true, any_clock: true })],
    "has a rival move": [
      10,
      async () => {
        for (const who of [rival, bot]) {
          const id = await gameOf(who);
          if (!id) continue;
          const { moves } = await who.get(`/games/${id}`);
          await quietly(who, `/games/${id}/moves`, {
            turn: moves.length,
            move: greediestMove(moves),
          });
        }
      },
    ],
    "sees the server restart": [2, () => server.stop("SIGKILL").then(() => server.start())],
  };
}

for (
  let seed = Number(GUTI_WALK_SEED);
  seed < Number(GUTI_WALK_SEED) + Number(GUTI_WALKS);
  seed++
) {
  test(`a random walk from seed ${seed}`, async ({ visit, absent, server }) => {
    test.setTimeout(60_000 + GUTI_WALK_STEPS * 5000);
    const random = randomFrom(seed);
    // It draws once whatever the list holds, so that one late page does not change every later step.
    const pick = (list) => list[Math.floor(random() * list.length)];
    const account = async (name, level) => ({
      name,
      level,
      hasAccount: true,
      api: await absent(name),
    });
    const [mita, babu] = [await account("mita", "zen-duck"), await account("babu", "zen-rabbit")];
    const tuli = { name: "Tuli", level: "zen-calm" };
    const [rival, bot] = [await absent("rafi"), await absent(BOT)];
    await bot.post("/me/bot", { password: PASSWORD });

    const phones = [
      new Phone(await visit(null, PHONE), [tuli, mita], pick),
      new Phone(await visit(null, SIDEWAYS), [babu, mita], pick),
    ];
    const errors = phones.map(({ page }) => watchConsole(page));
    for (const phone of phones) {
      [phone.holder] = phone.people;
      if (phone.holder.hasAccount) await phone.signIn(phone.holder);
      await phone.open("/");
    }

    const steps = Object.entries(stepsFor({ server, rival, bot, pick }));
    const weighted = steps.flatMap(([name, [weight, step]]) => Array(weight).fill({ name, step }));
    const [marks, story] = [new Marks(), []];
    try {
      while (story.length < GUTI_WALK_STEPS) {
        const [phone, { name, step }] = [pick(phones), pick(weighted)];
        story.push(`${phone.holder.name} on phone ${phones.indexOf(phone) + 1} ${name}`);
        const detail = await step(phone);
        if (typeof detail === "string") story.push(`${story.pop()}: ${detail}`);

        for (const one of phones) {
          await checkScreen(one, BOT);
          await checkAgreement(one, rival);
        }
        await marks.note(phone);
        for (const person of [mita, babu]) await marks.check(person);
        expect(errors.flat(), "errors in the console").toEqual([]);
      }
    } catch (error) {
      error.message += `\n\nWith seed ${seed}, after:\n${story.slice(-15).join("\n")}`;
      throw error;
    }
  });
}
