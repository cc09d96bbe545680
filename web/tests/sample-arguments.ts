// Arguments to try each function of the catalogue with, made from the types of its parameters.

import { readdirSync } from "node:fs";
import ts from "typescript";

/** Stands for a name or a move. It is in no script, so it passes for no word. */
export const SOME_TEXT = "§";

const FOLDER = "src/platform/language";
/** More members than this make a union a set of names, such as the points, and not of cases. */
const MOST_CASES = 12;

const files = readdirSync(FOLDER)
  .filter((name) => name === "catalogue.ts" || name.endsWith("-text.ts"))
  .map((name) => `${FOLDER}/${name}`);
const program = ts.createProgram(files, {
  strict: true,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ["lib.es2023.d.ts"],
  types: [],
});
const checker = program.getTypeChecker();
const exported = files.flatMap((file) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))),
);

/** The type of the English text in a list of sources, such as `CATALOGUES` or `SHARE_TEXTS`. */
function englishOf(sources) {
  const list = checker.getTypeOfSymbol(exported.find(({ name }) => name === sources));
  const [load] = checker.getTypeOfSymbol(list.getProperty("en")).getCallSignatures();
  return checker.getAwaitedType(load.getReturnType());
}

/** Every list of arguments for the function that `keys` lead to, from the name of its sources. */
export function sampleArguments([sources, ...keys]) {
  let type = englishOf(sources);
  for (const key of keys) {
    const member = type.getProperty(key);
    type = member ? checker.getTypeOfSymbol(member) : type.getNumberIndexType();
  }
  return combinations(type.getCallSignatures()[0].parameters.map(samplesOfSymbol));
}

function samplesOfSymbol(symbol) {
  return samplesOf(checker.getTypeOfSymbol(symbol));
}

function samplesOf(type) {
  const is = (kind) => type.flags & ts.TypeFlags[kind];
  if (type.isUnion()) {
    const cases = type.types.length > MOST_CASES ? type.types.slice(0, 1) : type.types;
    return cases.flatMap(samplesOf);
  }
  if (type.isLiteral()) return [type.value];
  if (is("String") || is("TemplateLiteral")) return [SOME_TEXT];
  if (is("Number")) return [0, 1, 2, 125];
  if (is("BooleanLiteral")) return [checker.typeToString(type) === "true"];
  if (is("Undefined")) return [undefined];
  if (is("Null")) return [null];
  if (type.symbol?.name === "Date") return [new Date(2026, 11, 25)];
  if (checker.isArrayType(type)) {
    return samplesOf(type.getNumberIndexType()).flatMap((item) => [[item], [item, item]]);
  }
  const fields = type.getProperties();
  if (!fields.length) throw new Error(`no sample of ${checker.typeToString(type)}`);
  return combinations(fields.map(samplesOfSymbol)).map((values) =>
    Object.fromEntries(fields.map(({ name }, index) => [name, values[index]])),
  );
}

function combinations(lists) {
  return lists.reduce(
    (heads, list) => heads.flatMap((head) => list.map((item) => [...head, item])),
    [[]],
  );
}
