// The engine's own thread. It is sent the compiled module, and then one call at a time.

import { type Caller, callerOf } from "../rules/call";
import type { EngineCalls } from "../rules/calls";

export interface Request<Name extends keyof EngineCalls = keyof EngineCalls> {
  name: Name;
  args: Parameters<EngineCalls[Name]>;
}

export type Reply = { answer: unknown } | { refusal: string };

let call: Caller<EngineCalls>;

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if (data instanceof WebAssembly.Module) {
    const imports = { clock: { now: () => performance.now() } };
    call = callerOf<EngineCalls>(new WebAssembly.Instance(data, imports));
  } else {
    postMessage(replyTo(data));
  }
});

function replyTo({ name, args }: Request): Reply {
  try {
    return { answer: call(name, ...args) };
  } catch (error) {
    // After a trap the module's memory is not to be trusted, so the page must start another thread.
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return { refusal: (error as Error).message };
  }
}
