// One text in ICU MessageFormat: its placeholders, the ways it can read, and its JavaScript.

import { type PluralCategory, parse, type Token } from "@messageformat/parser";
import { CODES, LANGUAGES, type Language } from "../../src/platform/language/languages.ts";

export type Message = Token[];

export type ValueType = "string" | "number" | "Date";

/** What may follow a placeholder's name, and what it takes. Each is one of `Formats`. */
const FORMATS: Record<string, ValueType> = {
  number: "number",
  date: "Date",
  weekdayAndTime: "Date",
};

const PLURAL_FORMS = Object.fromEntries(
  CODES.map((code) => [
    code,
    new Intl.PluralRules(LANGUAGES[code].locale).resolvedOptions().pluralCategories,
  ]),
) as Record<Language, PluralCategory[]>;

export interface Placeholder {
  name: string;
  type: ValueType;
  /** As a translator would type it. */
  written: string;
}

/** Throws an error that is worded for a translator, and reads on from the text's key. */
export function parseMessage(text: string, language: Language): Message {
  const cardinal = PLURAL_FORMS[language];
  let message: Message;
  try {
    message = parse(text, { cardinal });
  } catch {
    const forms = cardinal.join(", ");
    throw new Error(`has a mistake in its { } brackets, or a plural form that is not ${forms}`);
  }
  for (const token of tokensIn(message)) {
    const fault = faultOf(token);
    if (fault) throw new Error(fault);
  }
  return message;
}

function faultOf(token: Token): string | undefined {
  switch (token.type) {
    case "content":
      return /[{}]/.test(token.value) ? "has a mistake in its { } brackets" : undefined;
    case "function":
      if (Object.hasOwn(FORMATS, token.key) && !token.param) return undefined;
      return `has a format for {${token.arg}} that is not ${Object.keys(FORMATS).join(", ")}`;
    case "plural":
      if (token.pluralOffset) return "has a plural with an offset, which the site cannot show";
      return token.cases.some(({ key }) => key === "other")
        ? undefined
        : "has a plural without the form other {…}";
    case "select":
    case "selectordinal":
      return `uses ${token.type}, where the site has a key for each case`;
    default:
      return undefined;
  }
}

function tokensIn(message: Message): Token[] {
  return message.flatMap((token) => [
    token,
    ...("cases" in token ? token.cases.flatMap(({ tokens }) => tokensIn(tokens)) : []),
  ]);
}

/** Every use of a placeholder, so a name may come more than once. */
export function placeholdersOf(message: Message): Placeholder[] {
  return tokensIn(message).flatMap((token): Placeholder[] => {
    if (!("arg" in token)) return [];
    const name = token.arg;
    if (token.type === "argument") return [{ name, type: "string", written: `{${name}}` }];
    const format = token.type === "function" ? token.key : "number";
    return [{ name, type: FORMATS[format] as ValueType, written: `{${name}, ${format}}` }];
  });
}

/** The message with each choice of its plurals' forms. The last has `other` for them all. */
export function readingsOf(message: Message): Message[] {
  return message.reduce<Message[]>(
    (heads, token) => {
      const tails =
        "cases" in token
          ? [...token.cases]
              .sort((a, b) => Number(a.key === "other") - Number(b.key === "other"))
              .flatMap(({ tokens }) => readingsOf(tokens))
          : [[token]];
      return heads.flatMap((head) => tails.map((tail) => [...head, ...tail]));
    },
    [[]],
  );
}

/** A string, or a function of the placeholders' values. It expects `formats` to be in scope. */
export function codeOf(message: Message): string {
  const expression = expressionOf(message);
  return placeholdersOf(message).length > 0 ? `(values) => ${expression}` : expression;
}

/** `counted` is the value that `#` stands for. */
function expressionOf(message: Message, counted?: string): string {
  const terms = message.map((token) => {
    if (token.type === "content") return JSON.stringify(token.value);
    if (token.type === "octothorpe") return `formats.number(${counted})`;
    const value = `values[${JSON.stringify(token.arg)}]`;
    if (token.type === "argument") return value;
    if (token.type === "function") return `formats.${token.key}(${value})`;
    const forms = token.cases.map(({ key, tokens }) => `"${key}": ${expressionOf(tokens, value)}`);
    return `formats.plural(${value}, { ${forms.join(", ")} })`;
  });
  return terms.join(" + ") || '""';
}
