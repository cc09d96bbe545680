// What this browser can do. Like all of this folder, it must run in any browser at all.

/** A module with a data count section, which Safari has read since version 15. */
const BULK_MEMORY = [0, 97, 115, 109, 1, 0, 0, 0, 12, 1, 0];

/** Whether it is at least one of `build/browsers.ts`, with WebAssembly switched on. */
export function isSupported(): boolean {
  try {
    new WebAssembly.Module(new Uint8Array(BULK_MEMORY));
    // The first came with Chrome 87, and the second with Firefox 91.
    return CSS.supports("inset", "0") && "formatRange" in Intl.DateTimeFormat.prototype;
  } catch {
    return false;
  }
}
