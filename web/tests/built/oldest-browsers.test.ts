// Holds the built client to the browsers of `build/browsers.ts`.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import loadWabt from "wabt";
import { EDITION } from "../../build/browsers";
import { filesIn } from "../browser/files";
import { isTooNew, tables } from "./compatibility";
import { namesDefinedIn, tooNewInScript } from "./scripts";
import { tooNewInStyles } from "./styles";

/** `src/platform/polyfills` brings these to a page. */
const PROVIDED = [".at()", ".throwIfAborted()", "reportError", ".showModal()"];

/** The client, or a library, asks whether these are there, and does without. */
const ASKED_FOR = [
  ".moveBefore()",
  "Symbol.dispose",
  "navigator.locks",
  "navigator.share",
  "navigator.wakeLock",
  "print",
];

/** These are reached only where `readPermission` has found Web Push, or in answer to a push. */
const WITH_PUSH = [
  ".getSubscription()",
  ".requestPermission()",
  ".showNotification()",
  ".unsubscribe()",
  "Notification",
  "Notification.permission",
  "Notification.requestPermission",
];

/** A browser that lacks one of these draws the page a little more plainly. */
const REFINEMENTS = [
  ":backdrop",
  ":focus-visible",
  "@page",
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "accent-color",
  "break-after: avoid",
  "color-scheme",
  "contain",
  "contain-intrinsic-height",
  "content-visibility",
  "cursor",
  "font-family: system-ui",
  "font-size-adjust",
  "font-synthesis",
  "overscroll-behavior",
  "resize",
  "scroll-behavior",
  "scrollbar-width",
  "text-decoration: dotted",
  "text-size-adjust",
  "text-wrap",
];

const built = (ending) => filesIn("dist").filter((name) => name.endsWith(ending));
const read = (name) => readFileSync(`dist/${name}`, "utf8");
const without = (found, ...accepted) => found.filter((name) => !accepted.flat().includes(name));

function exportsOf(name) {
  const module = new WebAssembly.Module(readFileSync(`dist/${name}`));
  return WebAssembly.Module.exports(module).map((exported) => exported.name);
}

/** Each file that has something to report, with what that is. */
function reportOn(ending, find) {
  expect(built(ending).length).toBeGreaterThan(1);
  return built(ending).flatMap((name) => find(name).map((found) => `${name}: ${found}`));
}

test("the scripts use nothing that the oldest browsers lack", () => {
  const ours = new Set([
    ...built(".js").flatMap((name) => namesDefinedIn(read(name), EDITION)),
    ...built(".wasm").flatMap(exportsOf),
  ]);
  const report = reportOn(".js", (name) => {
    // The first script tells any browser at all that it is too old.
    const edition = name.includes("/boot-") ? 5 : EDITION;
    const provided = /worker|\/boot-/.test(name) ? [] : PROVIDED;
    const withPush = /\/subscription-|service-worker/.test(name) ? WITH_PUSH : [];
    return without(tooNewInScript(read(name), edition, ours), provided, ASKED_FOR, withPush);
  });
  expect(report).toEqual([]);
}, 60_000);

test("the styles use nothing that the oldest browsers lack", () => {
  expect(reportOn(".css", (name) => without(tooNewInStyles(read(name)), REFINEMENTS))).toEqual([]);
});

/** WABT's names for the features of WebAssembly, and MDN's. */
const WASM_FEATURES = {
  sat_float_to_int: "non-trapping-float-to-int-conversions",
  sign_extension: "sign-extension-operations",
  multi_value: "multi-value",
  bulk_memory: "bulk-memory-operations",
  reference_types: "reference-types",
  simd: "fixed-width-SIMD",
  exceptions: "exception-handling",
  tail_call: "tail-calls",
  extended_const: "extended-constant-expressions",
  multi_memory: "multiMemory",
};

test("the oldest browsers can run every WebAssembly module but the engine's faster one", async () => {
  const wabt = await loadWabt();
  const features = Object.fromEntries(
    Object.entries(WASM_FEATURES).map(([flag, name]) => {
      expect(tables.webassembly).toHaveProperty(name);
      return [flag, !isTooNew(tables.webassembly[name])];
    }),
  );
  const refused = reportOn(".wasm", (name) => {
    try {
      wabt.readWasm(new Uint8Array(readFileSync(`dist/${name}`)), features).validate(features);
      return [];
    } catch (error) {
      return [error.message];
    }
  });
  expect(refused).toEqual([expect.stringMatching(/^assets\/engine-simd-/)]);
}, 60_000);

test.each([
  ["a{height:100dvh}", "dvh"],
  ["a{width:3cqw}", "cqw"],
  ["a:has(b){top:0}", ":has"],
  ["a{translate:0 1px}", "translate"],
  ["a{aspect-ratio:1}", "aspect-ratio"],
  ["a{overflow-x:clip}", "overflow-x: clip"],
  ["a{color:color-mix(in srgb,red,blue)}", "color-mix()"],
  ["@media (width<9rem){a{top:0}}", "a range in @media"],
  ["@media not (min-width:9rem){a{top:0}}", "logic in @media"],
  ["@layer a{a{top:0}}", "@layer"],
])("%s is found to be too new", (css, name) => {
  expect(tooNewInStyles(css)).toEqual([name]);
});

test.each([
  ["a.findLast(b)", ".findLast()"],
  ["AbortSignal.timeout(1)", "AbortSignal.timeout"],
  ["new BroadcastChannel(a)", "BroadcastChannel"],
  ["structuredClone(a)", "structuredClone"],
  ["crypto.randomUUID()", "crypto.randomUUID"],
  ["addEventListener(a,b,{signal:c})", "a listener's signal"],
  ["/(?<=a)b/", "lookbehind"],
])("%s is found to be too new", (code, name) => {
  expect(tooNewInScript(code, EDITION)).toContain(name);
});
