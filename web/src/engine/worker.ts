// The engine's own thread. It is sent the compiled module, and then one question at a time.

import { ask, type Question } from "../rules/exchange";

export type Reply = { answer: unknown } | { refusal: string };

let engine: WebAssembly.Instance;

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Question>) => {
  if (data instanceof WebAssembly.Module) {
    engine = new WebAssembly.Instance(data, { clock: { now: () => performance.now() } });
  } else {
    postMessage(replyTo(data));
  }
});

function replyTo(question: Question): Reply {
  try {
    return { answer: ask(engine, question) };
  } catch (error) {
    // After a trap the module's memory is not to be trusted, so the page must start another thread.
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return { refusal: (error as Error).message };
  }
}
