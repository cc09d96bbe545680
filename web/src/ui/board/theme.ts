// The player's choice of board and pieces. `themes.css` has each one's colours.

import { signal } from "@preact/signals";
import type { Side } from "../../platform/geometry";
import { recall, remember } from "../../platform/storage/storage";
import soldiers from "../art/soldier.svg";
import t3rminators from "../art/t3rminator.svg";

export const THEMES = ["t3", "village", "kantha", "river"] as const;

export type Theme = (typeof THEMES)[number];

export const theme = signal<Theme>(THEMES.find((one) => one === recall("theme")) ?? "t3");

/** Only the addresses. A picture is fetched when it is shown. */
const FILES = import.meta.glob<string>("./*.svg", {
  base: "../art/boards",
  eager: true,
  import: "default",
});

/** The address of a side's piece in the chosen theme. */
export function pieceOf(side: Side): string {
  return FILES[`./${theme.value}-${side}.svg`] ?? { soldiers, t3rminators }[side];
}

/** The address of the chosen board's picture. The T-3 board has none, and is drawn from its lines. */
export function boardPicture(): string | undefined {
  return FILES[`./${theme.value}.svg`];
}

export function chooseTheme(chosen: Theme): void {
  theme.value = chosen;
  remember("theme", chosen);
  showTheme();
}

/** Dresses the page, and the browser's own bar above it. */
export function showTheme(): void {
  const html = document.documentElement;
  html.dataset.theme = theme.value;
  const ground = getComputedStyle(html).getPropertyValue("--night");
  document.querySelector('[name="theme-color"]')?.setAttribute("content", ground);
}
