// A phone in the random walk: what its holder does with it, and how it changes hands.

import { POINTS } from "../../src/platform/geometry";
import { legalMoves, pathOf } from "../../src/platform/rules/rules";
import { nearlyBeat, scan, WINNING_POINTS } from "../browser/pupils";
import { PASSWORD } from "../browser/visitor";

/** A step that the page does not allow just now is given up, as a person would. */
const BRIEFLY = { timeout: 2500 };

/** These would change who is playing, or the language, behind the walk's back. */
const NOT_AT_RANDOM = [
  ".players *",
  ".whose-progress *",
  ".language-choice *",
  "[aria-label*=anguage]",
  "[data-point]",
  "[download]",
  "[type=submit]",
  ".skip-link",
  ".settings *",
];
const NOR_THESE_WORDS = /Add a player|language|English|বাংলা|हिन्दी|Download|Share|Install|Block/i;

export class Phone {
  /** Whoever has it in their hand. */
  holder = null;
  offline = false;

  constructor(visitor, people, pick) {
    Object.assign(this, { page: visitor.page, visitor, people, pick });
  }

  async tap(control) {
    return control.tap(BRIEFLY).then(
      () => true,
      () => false,
    );
  }

  async setOffline(offline) {
    this.offline = offline;
    await this.page.context().setOffline(offline);
  }

  /** With no service worker, a page cannot be loaded offline. */
  async open(address) {
    await this.setOffline(false);
    await this.page.goto(address).catch(() => this.page.goto(address));
    await this.page.locator("#app:not([data-starting]) main").waitFor();
    await this.page.locator(".spinner").first().waitFor({ state: "hidden" });
  }

  /** Presses any control that is on screen, and returns its words. */
  async pressAnything() {
    const within = (await this.page.locator("dialog[open]").count()) ? "dialog[open] " : "";
    const controls = this.page
      .locator(`${within}:is(a[href^="/"], button:enabled, summary, label):not(${NOT_AT_RANDOM})`)
      .filter({ visible: true, hasNotText: NOR_THESE_WORDS });
    const control = this.pick(await controls.all());
    const words = await control
      ?.evaluate((one) => one.ariaLabel ?? one.textContent, null, BRIEFLY)
      .catch(() => "");
    return control && (await this.tap(control)) ? words.trim().slice(0, 40) : "nothing";
  }

  pieces() {
    return this.page
      .locator("[data-piece]")
      .evaluateAll((all) => Object.fromEntries(all.map(({ dataset: d }) => [d.point, d.piece])));
  }

  /** Plays any legal move, if the page says that it is the holder's turn. */
  async move() {
    const [status] = await this.page.locator(".toolbar .status").allTextContents();
    if (!status?.includes("Your turn")) return "nothing";
    const turn = (await this.visitor.bottomSide()).charAt(0);
    const move = this.pick(legalMoves(positionOf(await this.pieces(), turn)));
    for (const point of move ? pathOf(move) : []) await this.tap(this.visitor.point(point));
    return move;
  }

  /** Loses a short game to Zen, which leaves a mark in the holder's progress. */
  async loseToZen() {
    await this.open("/local?opponent=zen-chick&side=soldiers");
    await this.tap(this.page.locator(".local .danger").or(this.visitor.point("c5")));
    await this.page.getByText("Your turn").first().waitFor();
    await this.visitor.touch("b4", "a5");
    await this.page.locator(".moves li").nth(1).waitFor({ state: "attached" });
    await this.tap(this.visitor.button("Resign"));
    await this.tap(this.page.getByRole("dialog").getByRole("button", { name: "Resign" }));
  }

  /** Makes the last move of a win against the holder's own level, which earns stars and badges. */
  async beatZen() {
    await this.open("/learn");
    await nearlyBeat(this, this.holder.level);
    await this.open("/local?game=zen");
    for (const point of WINNING_POINTS) await this.tap(this.visitor.point(point));
  }

  /** Gives the phone to `person`, who answers every question truly. */
  async handTo(person, way) {
    await this.open("/learn");
    if (person.code) {
      if (way !== "switching" && this.holder.hasAccount) await this.signOut();
      return this.scanCard(person);
    }
    if (way === "switching" && (await this.switchTo(person))) this.holder = person;
    else if (this.holder.hasAccount) await this.signOut();
    if (person.hasAccount && (await this.signedIn()) !== person.name) await this.signIn(person);
    this.holder = person;
  }

  async scanCard(pupil) {
    await this.setOffline(false);
    const answer = this.page.getByRole("button", { name: /^(Stay on this device|Switch)$/ });
    const scanning = scan(this, pupil);
    await Promise.race([scanning, answer.waitFor()]);
    if (await answer.isVisible()) await this.tap(answer);
    await scanning;
    this.holder = pupil;
  }

  async signedIn() {
    await this.open("/learn");
    await this.page.getByRole("button", { name: "Menu" }).tap();
    const profile = this.page.getByRole("dialog").getByRole("link", { name: "Profile" });
    const address = await profile.getAttribute("href", BRIEFLY).catch(() => "");
    return decodeURIComponent(address.replace("/player/", ""));
  }

  /** Gives false if the page has no list of players. */
  async switchTo({ name }) {
    const { page, visitor } = this;
    await visitor.button("Menu").tap();
    const add = page.getByRole("button", { name: "Add a player" }).last();
    if (
      !(await add.waitFor(BRIEFLY).then(
        () => true,
        () => false,
      ))
    )
      return false;
    const loaded = page.waitForEvent("load");
    const own = page.locator(".players button:not([aria-current])", { hasText: name }).last();
    if (await own.count()) await own.tap();
    else {
      await add.tap();
      await page.getByLabel("New player’s nickname").fill(name);
      const holder = page.getByLabel("Your nickname");
      if (await holder.count()) await holder.fill(this.holder.name);
      await visitor.button("Add").tap();
    }
    const answer = page.getByRole("button", { name: /^(Stay on this device|Switch)$/ });
    await Promise.race([loaded, this.tap(answer)]);
    await loaded;
    return true;
  }

  async signOut() {
    await this.open("/settings");
    await this.visitor.button("Sign out").tap();
    await this.page.waitForURL(({ pathname }) => pathname === (this.holder.code ? "/card" : "/"));
  }

  async signIn(person) {
    const { page, visitor } = this;
    await this.open("/sign-in");
    const name = page.getByLabel("Name", { exact: true });
    await name.or(page.locator(".whose-progress")).waitFor();
    if (!(await name.count())) {
      await visitor.button(this.holder === person ? "Yes, it is mine" : "No, it is not mine").tap();
    }
    await visitor.submit("Sign in", { Name: person.name, Password: PASSWORD });
    await page.waitForURL((address) => address.pathname !== "/sign-in");
  }

  /** One part of the progress of each player on this phone who has it. */
  async parts(part) {
    const { origins } = await this.page.context().storageState();
    const stored = origins.flatMap(({ localStorage }) => localStorage);
    return stored
      .filter(({ name }) => name.endsWith(`.${part}`))
      .map(({ value }) => JSON.parse(value));
  }
}

function positionOf(pieces, turn) {
  const rankOf = (rank) =>
    POINTS.filter((point) => point.endsWith(rank))
      .sort()
      .map((point) => pieces[point]?.charAt(0).toUpperCase() ?? "1")
      .join("");
  return `${[..."987654321"].map(rankOf).join("/")} ${turn} 0`;
}
