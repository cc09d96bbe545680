// Finds what a style sheet uses that is too new for our oldest browsers.

import postcss from "postcss";
import { isTooNew, tables } from "./compatibility";

const { properties, selectors, types } = tables.css;

/** Functions and units that the tables do not list under their own names. */
const VALUES = [
  [/\d[dsl]v(h|w|i|b|min|max)\b/, types.length.viewport_percentage_units_dynamic],
  [/\dcq(h|w|i|b|min|max)\b/, types.length.container_query_length_units],
  [/\dr?lh\b/, types.length.lh],
];

export function tooNewInStyles(css) {
  const found = new Set();
  const note = (name, feature, prefixes) => isTooNew(feature, prefixes) && found.add(name);
  const sheet = postcss.parse(css);

  sheet.walkAtRules(({ name, params }) => {
    note(`@${name}`, tables.css["at-rules"][name]);
    if (name === "media" && /[<>]/.test(params)) found.add("a range in @media");
    // The build turns `<` into `not`. Only `<=`, `>=`, `and` and commas come out old enough.
    if (name === "media" && /\b(not|or) ?\(/.test(params)) found.add("logic in @media");
  });
  sheet.walkRules(({ selector, parent }) => {
    if (parent.type === "rule") found.add("nesting");
    if (/:not\([^()]*,/.test(selector)) found.add("a list in :not");
    for (const [, name] of selector.matchAll(/:([a-z][a-z-]*)/g)) note(`:${name}`, selectors[name]);
  });
  sheet.walkDecls(({ prop, value, parent }) => {
    const prefixes = ["-webkit-", "-moz-"].filter((prefix) =>
      parent.some((other) => other.prop === prefix + prop || other.value === prefix + value),
    );
    if (parent.name !== "font-face") note(prop, properties[prop], prefixes);
    // The tables' dates for `start` and `end` are those of flex boxes. Grids always had them.
    const inFlex = parent.some((other) => other.prop === "display" && /flex/.test(other.value));
    const alignsGrid = /^(align|justify|place)-/.test(prop) && !inFlex;
    if (!isTooNew(properties[prop], prefixes) && !alignsGrid) {
      const property = properties[prop.replace(/^overflow-[xy]$/, "overflow")];
      for (const word of value.split(/[ ,]/)) note(`${prop}: ${word}`, property?.[word], prefixes);
    }
    for (const [, name] of value.matchAll(/([a-z-]+)\(/g)) {
      note(`${name}()`, types[name] ?? types.color[name] ?? types.gradient[name]);
    }
    for (const [pattern, feature] of VALUES) {
      if (pattern.test(value)) note(value.match(pattern)[0].slice(1), feature);
    }
  });
  return [...found];
}
