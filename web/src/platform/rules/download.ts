// Files that a page fetches only once it needs them.

import { deadline } from "../api/timing";

/** Long enough for the largest on a poor network. A stalled fetch must end, to be tried again. */
const TIMEOUT_MS = 60_000;

export async function download(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address, { signal: deadline(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${address} was answered with ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Shares the result of `load` among all who ask. After a failure, the next to ask tries again. */
export function once<Result>(load: () => Promise<Result>): () => Promise<Result> {
  let loading: Promise<Result> | undefined;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
