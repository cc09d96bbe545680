// Fetches the engine when it is first wanted, and lends its thread to one job at a time.

import { download, once } from "../rules/download";
import portable from "./engine-portable.wasm?url";
import simd from "./engine-simd.wasm?url";
import { Thread } from "./thread";

// biome-ignore format: a line for each section
/** A module with one function: `i32.const 0`, `i8x16.splat`, `i8x16.popcnt`. */
const USES_SIMD = Uint8Array.of(
  0, 97, 115, 109, 1, 0, 0, 0,
  1, 5, 1, 96, 0, 1, 123,
  3, 2, 1, 0,
  10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11,
);

const compile = once(async () =>
  WebAssembly.compile(await download(WebAssembly.validate(USES_SIMD) ? simd : portable)),
);

let thread: Thread | undefined;
let latestJob: Promise<unknown> = Promise.resolve();

/** Rejects as soon as `stop` is aborted, or if the engine cannot be had. A later call tries again. */
export function withEngine<Result>(
  stop: AbortSignal,
  job: (thread: Thread) => Promise<Result>,
): Promise<Result> {
  const result = latestJob.then(async () => {
    stop.throwIfAborted();
    const module = await compile();
    if (!thread || thread.ended) thread = new Thread(module);
    return job(thread);
  });
  latestJob = result.catch(() => undefined);
  return rejectOnAbort(result, stop);
}

export function rejectOnAbort<Result>(work: Promise<Result>, stop: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abandon = (): void => reject(stop.reason);
    if (stop.aborted) abandon();
    stop.addEventListener("abort", abandon);
    work.then(resolve, reject).finally(() => stop.removeEventListener("abort", abandon));
  });
}
