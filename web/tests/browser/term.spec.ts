// A term in short: forty names, five phones, work, and a championship on boards, over plain HTTP.

import { expect } from "@playwright/test";
import { encode } from "uqr";
import { expectAccessible } from "./axe";
import { followMenu } from "./menu";
import { expectNoControls, printedPages } from "./paper";
import { expectHomeOf, nearlyBeat, scan, WINNING_POINTS } from "./pupils";
import { recognise } from "./puzzle-file";
import { PHONE, test } from "./site";
import { answer, solve } from "./solver";

const NAMES = ["মিতা", "রফিক", "অন্নপূর্ণা", "Tuli", "सीमा", "Babu", "করিম", "Priya"].flatMap((first) =>
  ["দাস", "Khan", "সরকার", "Roy", "মণ্ডল"].map((last) => `${first} ${last}`),
);
const REGISTER = ["Roll\tName", ...NAMES.map((name, index) => `${index + 1}\t${name}`)].join("\n");

test("a class of forty with five phones gets through a term", async ({ visit, baseURL }) => {
  const teacher = await visit("Didi");
  const { page } = teacher;
  const [school, moved] = ["school.test", "moved.test"].map((name) =>
    baseURL.replace("127.0.0.1", name),
  );
  const phones = await Promise.all([1, 2, 3, 4, 5].map(() => visit(null, PHONE)));
  const tab = (name) => teacher.link(name).click();
  const rowOf = ({ name }) => page.getByRole("row", { name }).getByRole("cell");
  const workOf = (phone, name) => phone.page.locator(".own-class").getByRole("link", { name });
  const goHome = (phone) => phone.page.locator("a.brand").dispatchEvent("click");

  const cards = await test.step("the teacher pastes the register, and prints cards", async () => {
    await page.goto("/learn");
    await followMenu(page, "Classes");
    await teacher.submit("Make the class", {
      "Name of the class": "5A",
      "List of names": REGISTER,
    });
    await expect(page.locator(".pupil-cards b")).toHaveText(NAMES);
    page.on("dialog", (leaving) => leaving.accept());
    await page.reload();
    await expect(page.locator("svg.qr")).toHaveCount(40);
    const codes = await page.locator(".pupil-cards code").allTextContents();
    const { data } = encode(`${baseURL}/card#${codes[39]}`, { ecc: "M", border: 4 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    await expect(page.locator(".qr path").last()).toHaveAttribute("d", squares.join(""));
    expect(await printedPages(page)).toBe(4);
    await expectNoControls(page);
    await teacher.button("I have printed them").click();
    await teacher.button("Put them away").click();
    await expect(page.getByRole("row")).toHaveCount(41);
    const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    expect(stored).not.toContain(codes[0]);
    return NAMES.map((name, index) => ({ name, code: codes[index] }));
  });

  await test.step("the teacher sets work", async () => {
    await tab("Work");
    async function setWork(kind, choices) {
      await page.getByRole("radio", { name: kind }).check();
      for (const [name, value] of Object.entries(choices)) {
        await page.getByRole("combobox", { name }).selectOption(value);
      }
      await teacher.button("Set it").press("Enter");
      await expect(teacher.button("This is set")).toBeVisible();
    }
    await setWork("A lesson", { Lesson: "repetition" });
    await setWork("Puzzles", { Theme: "two-for-one", "How many": "1" });
    await setWork("Beat a level", { Level: "zen-duck" });
    await expectAccessible(page);
  });

  async function doLesson(phone) {
    await workOf(phone, /^Lesson/).tap();
    await answer(phone, "e3-e4");
    await expect(phone.status).toContainText("Well done!");
    await goHome(phone);
    await expect(workOf(phone, /^Lesson.*Done/)).toBeVisible();
  }

  await test.step("pupils work on the phones, and pass them on", async () => {
    await Promise.all(phones.map((phone, index) => scan(phone, cards[index], school)));
    const [first, second, third] = phones;
    expect(await first.page.evaluate(() => isSecureContext)).toBe(false);
    await doLesson(first);
    await scan(first, cards[5], school);
    await expect(workOf(first, /^Lesson/)).not.toContainText("Done");

    await workOf(second, /^1 puzzle/).tap();
    await solve(second, (await recognise(second)).line, "Well done! The set puzzles are done.");

    await nearlyBeat(third, "zen-duck");
    await third.page.goto(`${school}/local?game=zen`);
    await third.touch(...WINNING_POINTS);
    await expect(third.result).toBeVisible();

    await tab("Pupils");
    await teacher.wake();
    await expect(rowOf(cards[0])).toHaveText(["1", "0", "–", "0", "1/3"]);
    await expect(rowOf(cards[1])).toHaveText(["0", "1", "–", "0", "1/3"]);
    await expect(rowOf(cards[2])).toHaveText(["0", "0", /Zen Duck/, "1", "1/3"]);
    await expect(rowOf(cards[5])).toHaveText(["0", "0", "–", "0", "0/3"]);
  });

  await test.step("at the laptop's new address, a typed code brings a pupil's work back", async () => {
    const [fourth, fifth] = phones.slice(3);
    await fourth.page.goto(`${moved}/card`);
    await fourth.submit("Sign in", { "Code on the card": cards[0].code.toLowerCase() });
    await expectHomeOf(fourth, cards[0].name);
    await expect(workOf(fourth, /^Lesson.*Done/)).toBeVisible();
    await scan(fifth, cards[1], moved);
    await expect(workOf(fifth, /^1 puzzle.*Done/)).toBeVisible();
    await doLesson(fifth);

    await teacher.wake();
    await expect(rowOf(cards[1])).toHaveText(["1", "1", "–", "0", "2/3"]);
    const lines = (await teacher.download(teacher.button("Download the table"))).split("\r\n");
    expect(lines).toHaveLength(42);
    expect(lines).toContain(`"${cards[1].name}",1,1,1,0,0,1,1,0`);
    await tab("Work");
    await expect(page.locator(".set-work", { hasText: "Lesson" })).toContainText("Done by 2 of 40");
  });

  await test.step("the championship is played on boards", async () => {
    await tab("Tournaments");
    await teacher.button("New tournament on boards").click();
    await page.waitForURL(/\/tournament\//);
    const route = `/tournaments/${page.url().split("/").at(-1)}`;
    await teacher.post(`${route}/schedule`, { rounds: 2 });
    for (const round of [1, 2]) {
      await teacher.button(`Start round ${round}`).click();
      const open = page.locator(".result-buttons li:not(.decided) > .soldiers");
      await expect(open).toHaveCount(20);
      await open.evaluateAll((winners) => {
        for (const winner of winners) winner.click();
      });
    }
    await expect.poll(async () => (await teacher.get(route)).state).toBe("finished");
    const [{ name: champion, points }] = (await teacher.get(route)).standings;
    expect([NAMES.includes(champion), points]).toEqual([true, 2]);

    const phone = phones[3];
    await phone.page.getByText("Past tournaments").tap();
    await workOf(phone, /^5A championship/).tap();
    await expect(phone.page.getByRole("main")).toContainText(champion);
  });
});
