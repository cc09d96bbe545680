// The engine's own thread. It is sent the compiled module, and then one call at a time.

import { Engine, initSync } from "./engine-glue";

export type EngineCalls = Omit<Engine, "free" | typeof Symbol.dispose>;

export interface Request<Name extends keyof EngineCalls = keyof EngineCalls> {
  name: Name;
  args: Parameters<EngineCalls[Name]>;
}

export type Reply = { answer: unknown } | { refusal: string };

let engine: Engine;

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if (data instanceof WebAssembly.Module) {
    initSync({ module: data });
    engine = new Engine();
  } else {
    postMessage(replyTo(data));
  }
});

function replyTo({ name, args }: Request): Reply {
  try {
    return { answer: Reflect.apply(engine[name], engine, args) };
  } catch (error) {
    // After a trap the module's memory is not to be trusted, so the page must start another thread.
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return { refusal: (error as Error).message };
  }
}
