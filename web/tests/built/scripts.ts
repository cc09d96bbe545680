// Finds what a built script uses that is too new for our oldest browsers.
//
// A built script has no types, so a method is known by its name alone: it is too new if it is so
// on every built-in object that has it.

import { parse } from "acorn";
import { full } from "acorn-walk";
import { isTooNew, tables } from "./compatibility";

const { api } = tables;
const { builtins } = tables.javascript;

/** The interfaces of the global objects whose members are looked up exactly. */
const GLOBALS = {
  document: api.Document,
  navigator: api.Navigator,
  crypto: api.Crypto,
  performance: api.Performance,
  history: api.History,
};

const METHODS = new Map();
for (const [owner, members] of [...Object.entries(api), ...Object.entries(builtins)]) {
  // Their members share names with every other object's.
  if (/^(Temporal|Intl|GPU|XR|ML)/.test(owner)) continue;
  for (const [key, feature] of Object.entries(members)) {
    const name = key.replace(/_static$/, "");
    METHODS.set(name, [...(METHODS.get(name) ?? []), feature]);
  }
}

/** Throws if the syntax is newer than `edition`. */
function nodesOf(code, edition) {
  const nodes = [];
  const sourceType = edition > 5 ? "module" : "script";
  full(parse(code, { ecmaVersion: edition, sourceType }), (node) => nodes.push(node));
  return nodes;
}

/** The names that a script gives to its own objects' members. */
export function namesDefinedIn(code, edition) {
  return nodesOf(code, edition).flatMap((node) => {
    if (node.type === "AssignmentExpression") return node.left.property?.name ?? [];
    return node.key?.name ?? [];
  });
}

/** `ours` are the names of the client's own methods, which a built-in one may share. */
export function tooNewInScript(code, edition, ours = new Set()) {
  const found = new Set();
  if (/\(\?<[=!]/.test(code)) found.add("lookbehind");
  for (const node of nodesOf(code, edition)) {
    if (node.type === "Identifier" && node.name.length > 3) {
      const { name } = node;
      if (isTooNew(builtins[name] ?? api[name] ?? api.Window[name])) found.add(name);
    }
    if (node.type === "MemberExpression" && !node.computed) {
      const [owner, { name }] = [node.object.name, node.property];
      const members = GLOBALS[owner] ?? builtins[owner] ?? api[owner] ?? builtins.Intl[owner];
      if (isTooNew(members?.[`${name}_static`] ?? members?.[name])) found.add(`${owner}.${name}`);
    }
    const method = node.type === "CallExpression" && node.callee.property?.name;
    const isLanguage = method && (builtins.Array[method] || builtins.String[method]);
    if (method && (isLanguage || !ours.has(method))) {
      if (METHODS.get(method)?.every((feature) => isTooNew(feature))) found.add(`.${method}()`);
    }
    const listens = (method || node.callee?.name) === "addEventListener";
    if (listens && node.arguments[2]?.properties?.some(({ key }) => key?.name === "signal")) {
      found.add("a listener's signal");
    }
  }
  return [...found];
}
