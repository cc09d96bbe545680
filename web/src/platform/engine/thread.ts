// The page's end of one worker.

import type { EngineCalls, Reply, Request } from "./worker";

/** A search cannot be told to stop. One that ends this soon is cheaper than a new worker. */
const GRACE_MS = 120;

export class Thread {
  /** The names of the endgame tables that it holds. */
  readonly tables = new Set<string>();
  ended = false;
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private onReply: (reply: Reply) => void = () => undefined;

  constructor(module: WebAssembly.Module) {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.onReply(data);
    this.worker.onerror = (event) => this.end(event.message || "the worker could not be loaded");
    this.worker.postMessage(module);
  }

  /** Calls one of the engine's functions. The call before must have been answered. */
  async call<Name extends keyof EngineCalls>(
    stop: AbortSignal,
    name: Name,
    ...args: Parameters<EngineCalls[Name]>
  ): Promise<ReturnType<EngineCalls[Name]>> {
    stop.throwIfAborted();
    if (this.ended) throw new Error("the worker has ended");
    let deadline: ReturnType<typeof setTimeout> | undefined;
    const abandon = (): void => {
      deadline = setTimeout(() => this.end("the search was abandoned"), GRACE_MS);
    };
    stop.addEventListener("abort", abandon);
    const reply = await new Promise<Reply>((resolve) => {
      this.onReply = resolve;
      this.worker.postMessage({ name, args } satisfies Request<Name>);
    });
    stop.removeEventListener("abort", abandon);
    clearTimeout(deadline);
    stop.throwIfAborted();
    if ("refusal" in reply) throw new Error(reply.refusal);
    return reply.answer as ReturnType<EngineCalls[Name]>;
  }

  private end(why: string): void {
    this.ended = true;
    this.worker.terminate();
    this.onReply({ refusal: why });
  }
}
