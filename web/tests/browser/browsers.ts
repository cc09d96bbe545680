// Where the system's browsers are. Playwright downloads none of its own.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A browser that is missing keeps its bare name, and fails only the tests that need it. */
function onPath(command: string): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, command)).find(existsSync) ?? command;
}

export const chromiumPath = (): string => process.env.GUTI_CHROMIUM ?? onPath("chromium");

/** Chromium with no tabs or address bar. The whole browser draws those anew for every visitor. */
export const chromiumShellPath = (): string =>
  process.env.GUTI_CHROMIUM ?? onPath("chromium-headless-shell");

export const firefoxPath = (): string => process.env.GUTI_FIREFOX ?? onPath("firefox-esr");
