// A seeded random walk. Five people on two phones press what is on screen, while things go wrong.
// `scripts/walk` runs it for longer, or from a given seed.

import { expect } from "@playwright/test";
import { randomFrom } from "../activity-world";
import { test } from "../browser/acquaintances";
import { PHONE } from "../browser/site";
import { PASSWORD, Visitor } from "../browser/visitor";
import { greediestMove } from "../moves";
import { checkAgreement, checkPrivacy, checkScreen, Marks, watchConsole } from "./checks";
import { Phone } from "./phone";

const { GUTI_WALK_SEED = 1, GUTI_WALKS = 2, GUTI_WALK_STEPS = 50 } = process.env;
const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };
const BOT = "robi";

/** Each step with its weight. It returns what it did, if that says more than its name. */
function stepsFor({ server, rival, bot, classmate, replaceCard, phones, pick }) {
  const anyOf = (rivals) => pick(rivals.filter(Boolean));
  const quietly = (who, route, data) => who.page.request.post(`/api/v1${route}`, { data });
  const gameOf = async (who) => (await who.get("/me")).playing[0];
  async function endGames({ people }) {
    for (const who of [rival, bot, classmate, ...people.flatMap(({ api }) => api ?? [])]) {
      const game = await gameOf(who);
      if (game) await quietly(who, `/games/${game}/resign`);
    }
  }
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
      (phone) =>
        phone.open(pick(["/", "/play", "/journey", "/local", "/people", "/studies", "/analysis"])),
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
        return page.route(/\/(moves|seeks|resign|progress|me\/games|me\/studies\/\w+)$/, lose, {
          times: 1,
        });
      },
    ],
    "hands the phone over": [
      6,
      async (phone) => {
        const next = anyOf(phone.people.map((one) => one !== phone.holder && one));
        if (!next) return "to nobody";
        await endGames(phone);
        const way = pick(["switching", "switching", "signing out"]);
        await phone.handTo(next, way);
        return `to ${next.name} by ${way}`;
      },
    ],
    "is challenged": [
      6,
      async ({ holder }) => {
        const from = pick(holder.code ? [rival, classmate] : [rival, bot]);
        const { id } = await (await quietly(from, "/invitations", { to: holder.name })).json();
        if (id) await quietly(from, `/invitations/${id}/ready`);
      },
    ],
    "gets a game": [
      4,
      async (phone) => {
        const { api } = phone.holder;
        if (!api) return "no";
        if (phone.holder.code) {
          const { id } = await (
            await quietly(classmate, "/invitations", { to: phone.holder.name })
          ).json();
          for (const who of id ? [classmate, api] : [])
            await quietly(who, `/invitations/${id}/ready`);
        } else for (const who of [rival, api]) await quietly(who, "/seeks", { casual: true });
        const game = await gameOf(api);
        if (game) await phone.open(`/game/${game}`);
      },
    ],
    "has a rival looking": [3, () => quietly(rival, "/seeks", { casual: true, any_clock: true })],
    "has a rival move": [
      10,
      async () => {
        for (const who of [rival, bot, classmate]) {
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
    "is given a new card": [
      2,
      async (phone) => {
        const { holder } = phone;
        if (!holder.code) return "no";
        await endGames(phone);
        const held = phones.filter((one) => one.holder === holder);
        // A page that hears of it leaves by itself, which would cut across the next address.
        for (const one of held) await one.page.goto("about:blank");
        await replaceCard(holder);
        for (const one of held) await one.scanCard(holder);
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
  test(`a random walk from seed ${seed}`, async ({
    visit,
    absent,
    server,
    playwright,
    baseURL,
  }) => {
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

    const teacher = await absent("didi");
    const made = await teacher.post("/classes", {
      name: "5A",
      pupils: ["Sima Roy", "Apu Das", "Nila Sen"],
    });
    const enrol = async (card, level) => {
      const request = await playwright.request.newContext({ baseURL });
      const api = new Visitor({ request, getByRole() {}, locator() {} }, card.name);
      await api.post("/sign-in/code", { code: card.code });
      return { ...card, level, hasAccount: true, api };
    };
    const pupils = [
      await enrol(made.pupils[0], "zen-deer"),
      await enrol(made.pupils[1], "zen-otter"),
    ];
    const { api: classmate } = await enrol(made.pupils[2]);
    async function replaceCard(pupil) {
      [{ code: pupil.code }] = (
        await teacher.post(`/classes/${made.id}/cards`, { pupils: [pupil.id] })
      ).pupils;
      await pupil.api.post("/sign-in/code", { code: pupil.code });
    }
    const phones = [
      new Phone(await visit(null, PHONE), [tuli, mita, ...pupils], pick),
      new Phone(
        await visit(null, SIDEWAYS),
        seed % 2 ? [babu, mita, pupils[0]] : [pupils[0], babu, mita],
        pick,
      ),
    ];
    const errors = phones.map(({ page }) => watchConsole(page));
    for (const phone of phones) {
      [phone.holder] = phone.people;
      if (phone.holder.code) await phone.scanCard(phone.holder);
      else if (phone.holder.hasAccount) await phone.signIn(phone.holder);
      await phone.open("/");
    }

    const steps = Object.entries(
      stepsFor({ server, rival, bot, classmate, replaceCard, phones, pick }),
    );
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
          await checkAgreement(one, one.holder.code ? one.holder.api : rival);
        }
        await marks.note(phone);
        for (const person of [mita, babu, ...pupils]) await marks.check(person);
        if (phone.holder.code) await checkPrivacy(rival, made.pupils);
        expect(errors.flat(), "errors in the console").toEqual([]);
      }
    } catch (error) {
      error.message += `\n\nWith seed ${seed}, after:\n${story.slice(-15).join("\n")}`;
      throw error;
    }
  });
}
