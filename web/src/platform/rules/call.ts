// How any of the WebAssembly modules is called. `crates/wasm/src/call.rs` is the other end.

/** One of the interfaces in `calls.d.ts`: a module's functions by name. */
type Functions<Calls> = { [Name in keyof Calls]: (...args: never[]) => unknown };

type Argument = string | number | null | readonly string[] | Uint8Array;

/** Calls one of a module's functions. Throws the module's message if the function fails. */
export type Caller<Calls extends Functions<Calls>> = <Name extends keyof Calls & string>(
  name: Name,
  ...args: Parameters<Calls[Name]>
) => ReturnType<Calls[Name]>;

const LENGTH_BYTES = 4;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function callerOf<Calls extends Functions<Calls>>({
  exports,
}: WebAssembly.Instance): Caller<Calls> {
  function buffer(length: number): Uint8Array {
    // Sizing may grow the memory, which replaces `memory.buffer`, so it comes first.
    const address = (exports.buffer as (length: number) => number)(length);
    return new Uint8Array((exports.memory as WebAssembly.Memory).buffer, address, length);
  }

  return (name, ...args) => {
    const parts = (args as Argument[]).map(bytesOf);
    const input = buffer(parts.reduce((sum, part) => sum + LENGTH_BYTES + part.length, 0));
    const lengths = new DataView(input.buffer, input.byteOffset);
    let offset = 0;
    for (const part of parts) {
      lengths.setUint32(offset, part.length, true);
      input.set(part, offset + LENGTH_BYTES);
      offset += LENGTH_BYTES + part.length;
    }
    const length = (exports[name] as () => number)();
    const answer = decoder.decode(buffer(Math.abs(length)));
    if (length < 0) throw new Error(answer);
    return JSON.parse(answer);
  };
}

function bytesOf(argument: Argument): Uint8Array {
  if (argument instanceof Uint8Array) return argument;
  if (!Array.isArray(argument)) return encoder.encode(String(argument ?? ""));
  // A NUL ends each item, so one inside an item must not pass for that.
  return encoder.encode(argument.map((item) => `${item.replaceAll("\0", "\ufffd")}\0`).join(""));
}
