// How any of the WebAssembly modules is asked a question. `crates/wasm` is the other end.

import type { Played } from "./rules";

export interface Question {
  /** The export that answers it. */
  name: string;
  body?: string | Uint8Array;
  numbers?: readonly number[];
}

type Call = (...numbers: number[]) => number;

/** Throws the cause if the module refuses. */
export function ask<Answer>({ exports }: WebAssembly.Instance, question: Question): Answer {
  function buffer(length: number): Uint8Array {
    // Sizing may grow the memory, which replaces `memory.buffer`, so it comes first.
    const address = (exports.buffer as Call)(length);
    return new Uint8Array((exports.memory as WebAssembly.Memory).buffer, address, length);
  }

  const { name, body = "", numbers = [] } = question;
  const bytes = typeof body === "string" ? new TextEncoder().encode(body) : body;
  buffer(bytes.length).set(bytes);
  const length = (exports[name] as Call)(...numbers);
  const answer = new TextDecoder().decode(buffer(Math.abs(length)));
  if (length < 0) throw new Error(answer);
  return JSON.parse(answer);
}

export function linesOf({ start, moves }: Played): string {
  return `${start}\n${moves.join(" ")}`;
}
