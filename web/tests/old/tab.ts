// One page in an old browser: what a person sees and presses there.

import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { inspect, pathOf } from "../../src/platform/rules/rules";
import { positionAfter } from "../moves";

const OFTEN = { intervals: [50] };

export class Tab {
  constructor(driver, site) {
    Object.assign(this, { driver, site });
  }

  /** The result of calling a function in the page. */
  call(action, ...given) {
    return this.driver.run(`(${action})(...${JSON.stringify(given)})`);
  }

  /** An `expect` of a function's result in the page, which waits until it holds. */
  expect(action, ...given) {
    return expect.poll(() => this.call(action, ...given), OFTEN);
  }

  async open(address) {
    await this.expectNoErrors();
    await this.driver.open(this.site + address);
    await this.call(() => {
      window.thrown = [];
      addEventListener("error", ({ message }) => thrown.push(message));
      addEventListener("unhandledrejection", ({ reason }) => thrown.push(String(reason)));
      addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
        // Chromium 87 reports WebAssembly that it then runs. An eval that is refused also throws.
        if (!blockedURI.endsWith("eval")) thrown.push(`${violatedDirective}: ${blockedURI}`);
      });
    });
    await this.expect(() => Boolean(document.querySelector("[data-starting]"))).toBe(false);
  }

  async expectNoErrors() {
    expect(await this.call(() => window.thrown ?? []), "errors thrown in the page").toEqual([]);
  }

  expectText(selector, text) {
    const read = (css) => [...document.querySelectorAll(css)].map((one) => one.textContent).join();
    return this.expect(read, selector).toContain(text);
  }

  /** Presses, once it can be reached, the element that has this label or text. */
  async press(selector, name = "") {
    function centre(css, name) {
      for (const element of document.querySelectorAll(css)) {
        const label = element.getAttribute("aria-label") ?? element.textContent;
        if (element.disabled || !label.trim().startsWith(name)) continue;
        element.scrollIntoView({ block: "nearest" });
        const { left, top, width, height } = element.getBoundingClientRect();
        const place = [Math.round(left + width / 2), Math.round(top + height / 2)];
        if (element.contains(document.elementFromPoint(...place))) return place;
      }
      return null;
    }
    let place = null;
    const find = async () => (place = await this.call(centre, selector, name));
    await expect.poll(find, { ...OFTEN, message: `${selector} ${name}` }).not.toBeNull();
    await this.driver.press(...place);
  }

  expectBoardAfter(moves) {
    const shown = () =>
      Object.fromEntries(
        [...document.querySelectorAll("[data-piece]")].map(({ dataset }) => [
          dataset.point,
          dataset.piece,
        ]),
      );
    return this.expect(shown).toEqual(inspect(positionAfter(moves)).pieces);
  }

  async play(move) {
    await this.expectText("[role=status]", "Your turn");
    for (const point of pathOf(move)) await this.press(`[data-point=${point}]`);
  }

  /** Checks that nothing is wider than the window, and leaves a screenshot in `test-results`. */
  async photograph(name) {
    const moving = () =>
      document
        .getAnimations()
        .some(
          ({ effect, playState }) =>
            playState === "running" && effect.getTiming().iterations < Infinity,
        );
    await this.expect(moving).toBe(false);
    const picture = Buffer.from(await this.driver.screenshot(), "base64");
    writeFileSync(test.info().outputPath(`${name}.png`), picture);
    expect(await this.call(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  }
}
